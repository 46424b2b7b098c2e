package org.fomsmith.it.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.jvb.types.Velocity;
import org.fomsmith.it.anonymous.Anonymous;
import org.fomsmith.it.anonymous.objects.Boat;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Motion survives a bad number, and a hand-over between clocks that differ. */
class FaultyMotionIT {
    private static final Motion FAST = Motion.of(Vector3.ZERO).withVelocity(new Vector3(200, 0, 0));

    private final TestFederation federation = new TestFederation();

    @AfterEach
    void close() {
        federation.close();
    }

    private static Vector3 positionOf(Moving object) {
        return object.motion().orElseThrow().position();
    }

    @Test
    void aVelocityThatIsNotANumberLeavesThePositionAlone() {
        Platform.Updater platform =
                federation.join(Jvb.FOM, "owner").publish(Platform.CLASS).register("P");
        Subscription<Platform> early = federation.join(Jvb.FOM, "early").subscribe(Platform.CLASS);
        federation.run(Duration.ofMillis(100));

        platform.setPosition(new Position(5, 0, 0));
        platform.setVelocity(new Velocity(Double.NaN, 0, 0));
        federation.run(Duration.ofMillis(100));
        platform.setVelocity(new Velocity(0, 0, 0));
        Subscription<Platform> late = federation.join(Jvb.FOM, "late").subscribe(Platform.CLASS);
        federation.run(Duration.ofSeconds(1));

        assertThat(List.of(
                        platform, early.find("P").orElseThrow(), late.find("P").orElseThrow()))
                .extracting(FaultyMotionIT::positionOf)
                .containsOnly(new Vector3(5, 0, 0));
        assertThat(federation.takeProblems()).extracting(Problem::kind).containsExactly(Problem.Kind.UNDECODABLE_VALUE);
    }

    @Test
    void aMoveAfterOneThatOverflowedTheFomsNumbersIsSent() {
        Tank.Updater tank =
                federation.join(Dis.FOM, "owner").publish(Tank.CLASS).register("T");
        Subscription<Tank> seen = federation.join(Dis.FOM, "viewer").subscribe(Tank.CLASS);
        federation.run(Duration.ofMillis(100));
        tank.move(FAST.withVelocity(new Vector3(1e39, 0, 0)));
        federation.run(Duration.ofMillis(100));
        assertThat(federation.takeProblems()).isNotEmpty();

        tank.move(Motion.of(new Vector3(5, 0, 0)).withAlgorithm(FAST.algorithm()));
        federation.run(Duration.ofMillis(100));

        assertThat(seen).extracting(FaultyMotionIT::positionOf).containsExactly(new Vector3(5, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"-1500, 200", "-1500, 3000", "1500, 200", "-5000, 200"})
    void aViewerFollowsANewOwnerWithAnotherClock(int skewMillis, int handOverMillis) {
        assertThat(errorAfterHandOver(Dis.FOM, Tank.CLASS, Tank.Updater::move, skewMillis, handOverMillis))
                .isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"-1500, 200", "-1500, 3000", "1500, 200", "-5000, 200"})
    void soItDoesWhereTheRtiNamesNoSender(int skewMillis, int handOverMillis) {
        assertThat(errorAfterHandOver(Anonymous.FOM, Boat.CLASS, Boat.Updater::move, skewMillis, handOverMillis))
                .isLessThan(1);
    }

    /** The new owner turns a fast object round. The result is the metres by which a viewer is off a moment later. */
    private <T extends HlaObject & Moving, U extends ObjectUpdater & Moving> double errorAfterHandOver(
            Fom fom, ObjectClass<T, U> type, BiConsumer<U, Motion> move, int skewMillis, int handOverMillis) {
        U old = federation.join(fom, "old").publish(type).releaseOnRequest().register("T");
        Ambassador next = federation.join(Ambassador.builder(fom)
                .name("new")
                .wallClock(() -> federation.clock().instant().plusMillis(skewMillis)));
        Subscription<T> seen = federation.join(fom, "viewer").subscribe(type);
        Subscription<T> known = next.subscribe(type);
        move.accept(old, FAST);
        federation.run(Duration.ofMillis(handOverMillis));

        Publication<U> heir = next.publish(type);
        heir.onAcquire((object, granted) ->
                move.accept(object, Motion.of(positionOf(object)).withVelocity(new Vector3(-200, 0, 0))));
        U taken = heir.acquire(known.find("T").orElseThrow());
        federation.run(Duration.ofMillis(500));

        return positionOf(seen.find("T").orElseThrow()).minus(positionOf(taken)).length();
    }
}
