package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.fomsmith.it.support.Federates.join;
import static org.fomsmith.it.support.Federates.move;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.ScheduledTask;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** The rules of a clock that jumps from event to event. */
class EventClockIT {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final TimePolicy EVENTS = TimePolicy.nextEvent(SECOND);
    private static final TimePolicy INSTANT = TimePolicy.nextEvent(Duration.ZERO);

    private final List<String> heard = new ArrayList<>();

    private void listen(Ambassador federate) {
        federate.subscribe(
                Move.CLASS,
                move -> heard.add(federate.name() + " " + (int) move.getSpeed() + " at " + federate.time()));
    }

    /** Holds the clocks until all have started and subscribed. */
    private static void meet(Exercise exercise, Ambassador... federates) {
        List.of(federates).forEach(Ambassador::pause);
        exercise.settle();
        exercise.settle();
        List.of(federates).forEach(Ambassador::resume);
    }

    @Test
    void itJumpsFromTaskToTaskExactly() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador federate = join(exercise, "a", EVENTS);
            List<Duration> times = new ArrayList<>();
            federate.onStep(dt -> times.add(federate.exactTime()));
            Duration late = Duration.ofDays(9000).plusNanos(1);
            federate.at(late, () -> {});
            federate.at(SECOND, () -> {});

            exercise.settle();

            assertThat(times).containsExactly(SECOND, late);
        }
    }

    @Test
    void aCancelledTaskNeitherRunsNorStopsTheClock() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador federate = join(exercise, "a", EVENTS);
            federate.onStep(dt -> heard.add("jump to " + federate.time()));
            ScheduledTask timeout = federate.at(Duration.ofSeconds(5), () -> heard.add("timeout"));
            ScheduledTask answer = federate.at(SECOND, () -> heard.add("cancelled: " + timeout.cancel()));

            federate.runUntil(10, Pace.FLAT_OUT);

            assertThat(heard).containsExactly("jump to 1.0", "cancelled: true", "jump to 10.0");
            assertThat(List.of(timeout.isPending(), timeout.cancel(), answer.cancel()))
                    .containsOnly(false);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void withoutLookaheadAnEventCausesOthersAtItsOwnTime(TestedRti rti) {
        rti.require(Ability.NEXT_MESSAGE);
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador[] players = {join(exercise, "a", INSTANT), join(exercise, "b", INSTANT)};
            for (Ambassador player : players) {
                InteractionPublication<Move> moves = player.publish(Move.CLASS);
                listen(player);
                player.subscribe(Move.CLASS, move -> {
                    if (move.getSpeed() < 4) {
                        moves.send(move((int) move.getSpeed() + 1));
                    }
                });
                player.at(100, player::pause);
            }
            players[0].at(7, () -> players[0].publish(Move.CLASS).send(move(1)));
            meet(exercise, players);

            exercise.eventually(
                    () -> assertThat(heard).containsExactly("b 1 at 7.0", "a 2 at 7.0", "b 3 at 7.0", "a 4 at 7.0"));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void itSharesAFederationWithAClockThatSteps(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador stepper = join(exercise, "steps", TimePolicy.lockstep(SECOND));
            Ambassador jumper = join(exercise, "events", rti.has(Ability.NEXT_MESSAGE) ? INSTANT : EVENTS);
            InteractionPublication<Move> questions = stepper.publish(Move.CLASS);
            InteractionPublication<Move> answers = jumper.publish(Move.CLASS);
            listen(stepper);
            listen(jumper);
            jumper.subscribe(
                    Move.CLASS, move -> answers.sendAt(jumper.exactTime().plusMillis(1250), move(2)));
            stepper.at(3, () -> questions.sendAt(4.5, move(1)));
            stepper.at(20, stepper::pause);
            meet(exercise, stepper, jumper);

            exercise.eventually(() -> assertThat(heard).containsExactly("events 1 at 4.5", "steps 2 at 5.75"));
        }
    }

    @Test
    void whatIsSentWhileItWaitsForAGrantIsStampedAfterIt() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador sender = join(exercise, "a", EVENTS);
            Ambassador receiver = join(exercise, "b", EVENTS);
            InteractionPublication<Move> moves = sender.publish(Move.CLASS);
            listen(receiver);
            sender.subscribe(Move.CLASS, move -> {});
            sender.at(1000, sender::pause);
            sender.tick();

            moves.send(move(1));
            assertThat(sender.nextTimestamp()).isEmpty();
            receiver.publish(Move.CLASS).sendAt(5, move(0));

            exercise.eventually(() -> assertThat(heard).containsExactly("b 1 at 6.0"));
        }
    }

    @Test
    void whatHasNoTimestampGoesOutWhileItWaits() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador sender = join(exercise, "a", EVENTS);
            Ambassador receiver = join(exercise, "b", EVENTS);
            listen(receiver);
            receiver.pause();
            Subscription<Platform> seen = receiver.subscribe(Platform.CLASS).require(Platform.DAMAGE);
            exercise.settle();

            sender.publish(Move.CLASS).disableTimestamps().send(move(1));
            sender.publish(Platform.CLASS).disableTimestamps().register().setDamage(Damage.INTACT);
            exercise.settle();

            assertThat(heard).containsExactly("b 1 at 0.0");
            assertThat(seen).hasSize(1);
        }
    }

    @Test
    void aloneAndWithoutTasksItStandsStill() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador federate = join(exercise, "a", EVENTS);

            exercise.run(20, federate);

            assertThat(federate.time()).isZero();
        }
    }

    @Test
    void whenNobodyHasAnEventLeftItGoesToTheEndOfTimeAndSaysSo() {
        try (Warnings warnings = new Warnings();
                Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador first = join(exercise, "a", EVENTS);
            join(exercise, "b", EVENTS);

            exercise.settle();

            assertThat(first.time()).isEqualTo(4e9);
            assertThat(warnings.lines).hasSize(2).allMatch(line -> line.contains("use runUntil"));
        }
    }

    @Test
    void atAPaceNoEventComesBeforeItsTimeOnTheWall() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador federate = join(exercise, "a", EVENTS);
            List<Double> jumps = new ArrayList<>();
            federate.onStep(jumps::add);

            federate.runUntil(50, Pace.times(1000));

            assertThat(jumps).hasSize(5).containsOnly(10.0);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aLateJoinerStartsAtTheFederationsTimeAndIsHeard(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador early = join(exercise, "early", TimePolicy.lockstep(SECOND));
            listen(early);
            early.runUntil(30, Pace.FLAT_OUT);
            early.pause();
            Ambassador late = join(exercise, "late", EVENTS);
            late.at(40, () -> late.publish(Move.CLASS).send(move(1)));
            late.at(50, late::pause);
            exercise.eventually(() -> assertThat(late.time()).isBetween(30.0, 31.0));

            early.resume();

            exercise.eventually(() -> assertThat(heard).containsExactly("early 1 at 41.0"));
        }
    }

    @Test
    void aNegativeLookaheadIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TimePolicy.nextEvent(SECOND.negated()))
                .withMessageContaining("cannot be negative");
    }
}
