package org.fomsmith.it.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.anonymous.Anonymous;
import org.fomsmith.it.anonymous.objects.Boat;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Tampered;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be sent costs only itself, and is reported once. */
class NotSentIT {
    private final Tampered rti = new Tampered();
    private final Exercise exercise = new Exercise(rti);

    @AfterEach
    void close() {
        exercise.close();
    }

    private void assertOneProblem(String... words) {
        assertThat(exercise.awaitProblems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(Problem.Kind.NOT_SENT);
            assertThat(problem.message()).contains(words);
        });
    }

    private static boolean carries(List<Object> arguments, Attribute<?, ?> attribute) {
        MemberValues values = (MemberValues) arguments.get(1);
        return IntStream.range(0, values.size()).anyMatch(i -> values.member(i) == attribute.index());
    }

    @Test
    void aRefusedValueIsReportedOnceAndTheOthersArrive() {
        rti.refuse("update", arguments -> carries(arguments, Tank.ROUNDS));
        Publication<Tank.Updater> owner = exercise.join("owner").publish(Tank.CLASS);
        Tank.Updater tank = owner.register("T");
        tank.setRounds(3);
        tank.setMarking("A");
        owner.register("U").setMarking("B");
        exercise.settle();

        Subscription<Tank> tanks = exercise.join("late").subscribe(Tank.CLASS);

        assertOneProblem("Tank.Rounds", "\"T\"", "refuses update");
        assertThat(tanks)
                .extracting(Tank::getMarking, Tank::hasRounds)
                .containsExactly(tuple("A", false), tuple("B", false));
    }

    @Test
    void aValueThatWasRefusedOnceIsStillSentOnRequest() {
        rti.refuse("update", arguments -> true);
        exercise.join("owner").publish(Tank.CLASS).register("T").setRounds(3);
        assertOneProblem("Tank.Rounds");
        rti.refuseNothing();

        Subscription<Tank> tanks = exercise.join("late").subscribe(Tank.CLASS);
        exercise.eventually(() -> assertThat(tanks).extracting(Tank::getRounds).containsExactly(3));
    }

    @Test
    void anInheritedValueThatCannotBeEncodedCostsOnlyItself() {
        Rti peer = rti.connect(new Connector.Connection("", Duration.ofSeconds(1)));
        peer.join(new Membership(exercise.name(), "peer", "peer", Anonymous.FOM.modules(), 0), true);
        BitSet shafts = peer.resolveObjectClass(0, Boat.CLASS.name(), List.of("Shafts"));
        peer.publishObjectClass(0, shafts);
        Instance foreign = peer.register(0, "B", null);
        Ambassador heir = exercise.join(Anonymous.FOM);
        Subscription<Boat> known = heir.subscribe(Boat.CLASS);
        exercise.tick();
        MemberValues noShaft = new MemberValues(1);
        noShaft.add(0, new byte[Integer.BYTES]);
        peer.update(foreign, noShaft, new byte[0], TimePort.NONE);
        peer.divest(foreign, shafts);
        Boat.Updater boat = heir.publish(Boat.CLASS).acquire(known.find("B").orElseThrow());
        exercise.await(() -> boat.owns(Boat.SHAFTS));
        boat.setCrew(2);
        exercise.settle();

        Subscription<Boat> seen = exercise.join(Anonymous.FOM).subscribe(Boat.CLASS);
        exercise.settle();
        boat.resend();

        assertOneProblem("Boat.Shafts", "\"B\"");
        assertThat(seen).extracting(Boat::getCrew, Boat::hasShafts).containsExactly(tuple(2, false));
    }

    @Test
    void aRefusedPublicationLeavesNothingPublished() {
        Ambassador owner = exercise.join("owner");
        Publication<Tank.Updater> markings = owner.publish(Tank.CLASS, Tank.MARKING);
        rti.refuse("publishObjectClass", arguments -> ((BitSet) arguments.get(1)).get(Tank.ROUNDS.index()));
        assertThatThrownBy(() -> owner.publish(Tank.CLASS, Tank.ROUNDS)).isInstanceOf(RtiException.class);

        assertThat(markings.register().owns(Tank.MARKING)).isTrue();
        assertThat(owner.publish(Tank.CLASS, Tank.DAMAGE).register().owns(Tank.DAMAGE))
                .isTrue();
    }

    @Test
    void aRegistrationThatFailsHalfWayLeavesNoObject() {
        Ambassador owner = exercise.join("owner");
        Publication<Tank.Updater> markings = owner.publish(Tank.CLASS, Tank.MARKING);
        owner.publish(Tank.CLASS, Tank.ROUNDS);
        rti.refuse("divest", arguments -> true);
        assertThatThrownBy(() -> markings.register("T")).isInstanceOf(RtiException.class);
        rti.refuseNothing();

        assertThat(markings.register("T").name()).isEqualTo("T");
    }

    @Test
    void aRefusedReleaseLeavesTheAttributeOwned() {
        Tank.Updater tank = exercise.join("owner").publish(Tank.CLASS).register("T");
        rti.refuse("divest", arguments -> true);

        assertThatThrownBy(() -> tank.release(Tank.ROUNDS)).isInstanceOf(RtiException.class);
        assertThat(tank.owns(Tank.ROUNDS)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"subscribeObjectClass", "requestClassUpdate"})
    void aRefusalInSubscribingIsReportedOnce(String service) {
        rti.refuse(service, arguments -> true);
        exercise.join("viewer").subscribe(Tank.CLASS);

        assertOneProblem("Tank", service);
    }

    @Test
    void aKeptInteractionThatIsRefusedIsReported() {
        Ambassador sender = exercise.join("sender");
        sender.publish(Fire.CLASS).sendAt(1, Fire.builder().build());
        rti.refuse("send", arguments -> true);
        exercise.run(2, sender);

        assertOneProblem("Dropped a Fire");
    }
}
