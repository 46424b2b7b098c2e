package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.it.support.Federates.join;
import static org.fomsmith.it.support.Federates.move;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.Talker;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.Test;

/** When, and in which order, messages are delivered under the policies that take steps. */
abstract class TimeContract extends ContractPart {
    TimeContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void aMessageComesExactlyAtItsTimeAfterTheModelHasReachedIt() {
        Ambassador sender = join(exercise, "sender", Policy.LOCKSTEP.of(100, 100, 100));
        Map<Ambassador, List<String>> heard = new LinkedHashMap<>();
        for (Policy policy : List.of(Policy.LOCKSTEP, Policy.CONSTRAINED)) {
            Ambassador receiver = join(exercise, policy.name(), policy.of(70, 500, 100));
            double[] modelTime = {0};
            receiver.onStep(dt -> modelTime[0] = receiver.time());
            heard.put(receiver, new ArrayList<>());
            receiver.subscribe(
                    Move.CLASS,
                    move -> heard.get(receiver)
                            .add(modelTime[0] + " "
                                    + receiver.currentMessage().timestamp().orElseThrow()));
        }
        InteractionPublication<Move> moves = sender.publish(Move.CLASS);
        moves.sendAt(1.2345, move(0));
        moves.sendAt(0.3, move(0));
        moves.sendAt(0.01, move(0));
        Rounds.untilTime(
                4, Stream.concat(Stream.of(sender), heard.keySet().stream()).toArray(Ambassador[]::new));
        assertThat(heard.values()).containsOnly(List.of("0.1 0.1", "0.3 0.3", "1.2345 1.2345"));
    }

    @Test
    void aSenderThatHasLeftKeepsItsPlaceAmongEqualTimes() {
        rti.require(Ability.NAMES_OF_RESIGNED);
        TimePolicy policy = Policy.LOCKSTEP.of(1000, 1000, 1000);
        Ambassador receiver = join(exercise, "receiver", policy);
        Ambassador stays = join(exercise, "a", policy);
        Ambassador leaves = join(exercise, "z", policy);
        List<Float> heard = new ArrayList<>();
        receiver.subscribe(Move.CLASS, move -> heard.add((float) move.getSpeed()));
        Rounds.untilTime(1, receiver, stays, leaves);

        leaves.publish(Move.CLASS).sendAt(5, move(2));
        stays.publish(Move.CLASS).sendAt(5, move(1));
        exercise.leave(leaves);

        exercise.eventually(() -> assertThat(heard).containsExactly(1f, 2f));
    }

    @Test
    void equalTimesComeByKindAndThenBySender() {
        TimePolicy policy = Policy.LOCKSTEP.of(1000, 1000, 1000);
        Ambassador receiver = join(exercise, "receiver", policy);
        Ambassador second = join(exercise, "b", policy);
        Ambassador first = join(exercise, "a", policy);
        List<String> heard = new ArrayList<>();
        receiver.subscribe(Move.CLASS, move -> heard.add("move " + (int) move.getSpeed()));
        Subscription<Sensor> sensors = receiver.subscribe(Sensor.CLASS);
        sensors.onChange((sensor, changed) -> heard.add("contacts " + sensor.getContacts()));
        sensors.onRemove(sensor -> heard.add("removed at " + receiver.time()));
        receiver.tick();

        Publication<Sensor.Updater> publication = first.publish(Sensor.CLASS);
        Sensor.Updater sensor = publication.register("S");
        sensor.setContacts(3);
        sensor.delete();

        IntStream.range(8, 16).forEach(i -> second.publish(Move.CLASS).send(move(i)));
        IntStream.range(0, 8).forEach(i -> first.publish(Move.CLASS).send(move(i)));
        Rounds.untilTime(2, receiver, second, first);

        List<String> expected = new ArrayList<>(List.of("contacts 3"));
        IntStream.range(0, 16).forEach(i -> expected.add("move " + i));
        expected.add("removed at 1.0");
        if (!rti.isPrompt()) {
            // The standard promises no order within one sender's messages of one time.
            Stream.of(heard.subList(1, 9), heard.subList(9, 17))
                    .forEach(sent -> sent.sort(Comparator.comparingInt(expected::indexOf)));
        }
        assertThat(heard).isEqualTo(expected);
    }

    @Test
    void theNameOfAnObjectIsFreeOnceItsDeleterHasReachedTheTimeOfTheDeletion() {
        Ambassador owner = join(exercise, "owner", Policy.LOCKSTEP.of(1000, 1000, 1000));
        Ambassador viewer = join(exercise, "viewer", Policy.LOCKSTEP.of(1000, 1000, 1000));
        Subscription<Sensor> seen = viewer.subscribe(Sensor.CLASS);
        Publication<Sensor.Updater> sensors = owner.publish(Sensor.CLASS);
        Sensor.Updater first = sensors.register("S");
        first.setContacts(3);
        first.delete();

        Rounds.untilTime(1, owner, viewer);
        sensors.register("S").setReach(5);

        exercise.eventually(
                () -> assertThat(seen).singleElement().matches(next -> next.hasReach() && !next.hasContacts()));
    }

    @Test
    void theLastUpdatesOfAFederateThatLeavesStillArriveAtTheirTime() {
        Ambassador receiver = join(exercise, "receiver", Policy.LOCKSTEP.of(100, 100, 1000));
        Ambassador leaver = join(exercise, "leaver", Policy.LOCKSTEP.of(100, 100, 1000));
        List<String> heard = new ArrayList<>();
        receiver.subscribe(Sensor.CLASS).onRemove(sensor -> heard.add(sensor.getContacts() + " at " + receiver.time()));
        receiver.tick();
        leaver.publish(Sensor.CLASS).register("S").setContacts(9);
        exercise.leave(leaver);
        Rounds.untilTime(2, receiver);
        assertThat(heard).containsExactly("9 at 1.0");
    }

    @Test
    void aFederateThatDoesNotRegulateKeepsAnInteractionUntilItsTime() {
        Ambassador sender = join(exercise, "sender", TimePolicy.wallClock(2));
        Ambassador receiver = join(exercise, "receiver", TimePolicy.wallClock());
        List<Move> heard = new ArrayList<>();
        receiver.subscribe(Move.CLASS, heard::add);
        sender.publish(Move.CLASS).sendAt(3, move(0));
        exercise.clock().advance(Duration.ofMillis(1499));
        exercise.settle();
        assertThat(heard).isEmpty();

        exercise.clock().advance(Duration.ofMillis(1));
        exercise.eventually(() -> assertThat(heard).hasSize(1));
        assertThat(sender.time()).isEqualTo(3);
    }

    @Test
    void integerTimeKeepsItsUnit() {
        TimePolicy policy = Policy.LOCKSTEP.of(250, 250, 250).withIntegerTime(Duration.ofNanos(1000));
        Ambassador sender = join(exercise, "sender", policy);
        Ambassador receiver = join(exercise, "receiver", policy);
        List<Double> heard = new ArrayList<>();
        receiver.subscribe(Move.CLASS, move -> heard.add(receiver.time()));
        sender.publish(Move.CLASS).sendAt(0.7000004, move(0));
        Rounds.untilTime(1, receiver, sender);
        assertThat(heard).containsExactly(0.700001);
    }

    @Test
    void aFederateWithoutAUnitIsRefusedInAnIntegerFederationAndLeavesNothingBehind() {
        rti.require(Ability.INTEGER_TIME);
        TimePolicy policy = Policy.LOCKSTEP.of(250, 250, 250).withIntegerTime(Duration.ofNanos(1000));
        join(exercise, "creator", policy);

        assertThatThrownBy(() -> join(exercise, "second", Policy.LOCKSTEP.of(250, 250, 250)))
                .hasMessageContaining("withIntegerTime(unit)");
        assertThat(join(exercise, "second", policy).isConnected()).isTrue();
    }

    @Test
    void anInteractionWithoutATimestampResumesAPausedFederate() {
        Ambassador master = join(exercise, "master", Policy.LOCKSTEP.of(100, 100, 100));
        Ambassador frozen = join(exercise, "frozen", Policy.LOCKSTEP.of(100, 100, 100));
        frozen.subscribe(Move.CLASS, move -> frozen.resume());
        frozen.pause();
        exercise.run(1, master, frozen);
        assertThat(master.time()).isZero();
        master.publish(Move.CLASS).disableTimestamps().send(move(0));
        exercise.run(1, master, frozen);
        assertThat(master.time()).isPositive();
    }

    @Test
    void nobodyWaitsForTheTimeOfAFederateThatRanAheadAlone() {
        Ambassador runaway = join(exercise, "runaway", Policy.TRACKING.of(1000, 1000, 0));
        Rounds.untilTime(600, runaway);
        Ambassador regulator = join(exercise, "regulator", Policy.LOCKSTEP.of(100, 1000, 1000));
        Talker talker = new Talker(regulator, 0);
        runaway.publish(Move.CLASS).send(move(0));
        exercise.eventually(() -> assertThat(talker.received()).isEqualTo(1));
    }

    @Test
    void aMessageForTheTimeOfAGrantComesBeforeItWhereDoublesDoNotAddUp() {
        Ambassador sender = join(exercise, "sender", Policy.LOCKSTEP.of(20, 20, 1000));
        Ambassador receiver = join(exercise, "receiver", Policy.LOCKSTEP.of(20, 20, 1000));
        Rounds.untilTime(0.14, sender, receiver);
        sender.pause();
        Rounds.untilTime(1.12, receiver, sender);
        exercise.eventually(() -> assertThat(receiver.time())
                .as("the sender can still send for 0.14 + 1")
                .isEqualTo(1.12));
    }

    @Test
    void whatALateJoinerSendsAtOnceIsNotLateAtAPeerThatHasMovedOn() {
        Ambassador early = join(exercise, "early", Policy.LOCKSTEP.of(1000, 1000, 1000));
        Talker talker = new Talker(early, 0);
        Rounds.untilTime(10, early);
        Ambassador late = join(exercise, "late", Policy.LOCKSTEP.of(1000, 1000, 100));
        try (InteractionPublication<Move> moves = late.publish(Move.CLASS)) {
            moves.send(move(0));
        }
        Rounds.untilTime(15, early, late);
        assertThat(talker.received()).isEqualTo(1);
    }

    @Test
    void aFederateThatDoesNotRegulateStillStampsWhatItSendsAndItsTagsArriveUnchanged() {
        Ambassador receiver = join(exercise, "receiver", Policy.LOCKSTEP.of(100, 1000, 1000));
        Ambassador sender = join(exercise, "sender", Policy.CONSTRAINED.of(100, 100, 0));
        List<String> heard = new ArrayList<>();
        Runnable note = () -> heard.add(receiver.currentMessage().rawTag() + " for "
                + receiver.currentMessage().timestamp().orElseThrow() + " at " + receiver.time());
        receiver.subscribe(Move.CLASS, move -> note.run());
        Subscription<Sensor> sensors = receiver.subscribe(Sensor.CLASS);
        sensors.onChange((sensor, changed) -> note.run());
        sensors.onRemove(sensor -> note.run());
        InteractionPublication<Move> moves = sender.publish(Move.CLASS);
        Sensor.Updater sensor = sender.publish(Sensor.CLASS).register("S");
        receiver.pause();
        Rounds.untilTime(0.5, sender, receiver);

        sensor.setContacts(1);
        moves.send(move(0), Bytes.of(1, 0));
        sensor.delete(Bytes.of(2));
        receiver.resume();
        Rounds.untilTime(1, receiver, sender);

        assertThat(heard).containsExactly("[] for 0.5 at 0.5", "[01 00] for 0.5 at 0.5", "[02] for 0.5 at 0.5");
    }

    @Test
    void anUnchangedObjectCanBeSentInEachStepForATimeThatIsKnownBeforehand() {
        TimePolicy policy = TimePolicy.lockstep(Duration.ofMillis(250));
        Ambassador sender = join(exercise, "sender", policy);
        Ambassador receiver = join(exercise, "receiver", policy);
        List<OptionalDouble> heard = new ArrayList<>();
        receiver.subscribe(Sensor.CLASS)
                .onUpdate(
                        (sensor, carried) -> heard.add(receiver.currentMessage().timestamp()));
        sender.pause();
        exercise.settle();
        Publication<Sensor.Updater> sensors = sender.publish(Sensor.CLASS).disableTimestamps();
        Sensor.Updater sensor = sensors.register("S");
        sensor.setContacts(1);
        exercise.settle();

        sensors.enableTimestamps();
        List<OptionalDouble> foretold = new ArrayList<>(List.of(OptionalDouble.empty()));
        sender.onStep(dt -> {
            sensor.resend();
            foretold.add(sender.nextTimestamp());
        });
        assertThat(sender.isPaused()).isTrue();
        sender.resume();
        Rounds.untilTime(1, receiver, sender);
        assertThat(heard)
                .containsExactly(
                        OptionalDouble.empty(), OptionalDouble.of(0.5), OptionalDouble.of(0.75), OptionalDouble.of(1));
        assertThat(foretold).containsSequence(heard);
    }

    @Test
    void aFederateThatCannotHaveIntegerTimeIsWarned() {
        try (Warnings warnings = new Warnings()) {
            assertThat(join(exercise, "creator", TimePolicy.wallClock()).nextTimestamp())
                    .isEmpty();
            join(exercise, "space", Policy.LOCKSTEP.of(250, 250, 250).withIntegerTime(Duration.ofNanos(1000)));
            assertThat(warnings.lines)
                    .singleElement()
                    .asString()
                    .startsWith("\"space\" asks for HLAinteger64Time, but");
        }
    }
}
