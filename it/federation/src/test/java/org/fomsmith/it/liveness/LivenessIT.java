package org.fomsmith.it.liveness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.portico.Peer;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.rti.embedded.junit.EmbeddedRtiExtension;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

@ExtendWith(EmbeddedRtiExtension.class)
class LivenessIT {
    private static final Motion DRIVING = Motion.of(Vector3.ZERO).withVelocity(new Vector3(1, 0, 0));

    @Test
    void aLateJoinerGetsEverythingInSpiteOfLoss(TestFederation federation) {
        populate(federation, 200);
        federation.rti().loseBestEffort(0.3, 1);
        Subscription<Tank> tanks =
                federation.join(Dis.FOM, "late").subscribe(Tank.CLASS).require(Tank.KINEMATICS);
        federation.run(Duration.ofMillis(500));
        assertThat(tanks.size()).as("after the first answer").isBetween(100, 180);

        List<Tank> timedOut = new ArrayList<>();
        tanks.onTimeout(timedOut::add);
        federation.run(Duration.ofSeconds(60));
        assertThat(tanks).hasSize(200).allMatch(tank -> tank.motion().isPresent());
        assertThat(timedOut).isEmpty();
    }

    @Test
    void joiningTenThousandObjectsTakesOneRequest(TestFederation federation) {
        populate(federation, 10_000);
        Subscription<Tank> tanks =
                federation.join(Dis.FOM, "late").subscribe(Tank.CLASS).require(Tank.KINEMATICS);
        federation.run(Duration.ofSeconds(3));

        assertThat(tanks.size()).isEqualTo(10_000);
        assertThat(federation.rti().requestsSent()).isEqualTo(1);
    }

    @ParameterizedTest
    @OnEachRti
    void aParkedObjectStaysAndASilentOneTimesOutAndRevives(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Ambassador owner = run.join(Dis.FOM);
            Ambassador viewer = run.join(Dis.FOM);
            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
            tank.move(Motion.of(Vector3.ZERO));
            Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);
            List<String> heard = new ArrayList<>();
            tanks.onTimeout(each -> heard.add("timeout"));
            tanks.onRevive(each -> heard.add("revival"));
            run.run(60, owner, viewer);
            Tank seen = tanks.find("T").orElseThrow();
            assertThat(heard).isEmpty();

            tank.move(DRIVING);
            run.run(2, owner, viewer);
            tank.move(DRIVING.withPosition(new Vector3(50, 0, 0)));
            run.settle();
            run.run(11, viewer);
            assertThat(heard).isEmpty();
            run.run(2, viewer);
            assertThat(heard).containsExactly("timeout");
            assertThat(tanks).isEmpty();
            run.run(5, viewer);
            assertThat(seen.motion().orElseThrow().position().x())
                    .as("where it stopped")
                    .isCloseTo(62, within(0.2));

            run.run(1, owner, viewer);
            assertThat(heard).containsExactly("timeout", "revival");
            assertThat(tanks.find("T")).containsSame(seen);
        }
    }

    @Test
    void whatWasMissedInASilenceIsRequested(TestFederation federation) {
        Tank.Updater tank =
                federation.join(Dis.FOM, "owner").publish(Tank.CLASS).register("T");
        tank.setRounds(2);
        Subscription<Tank> tanks = federation.join(Dis.FOM, "viewer").subscribe(Tank.CLASS);
        federation.run(Duration.ofSeconds(1));
        federation.rti().silence("owner");
        tank.setRounds(1);
        federation.run(Duration.ofSeconds(13));
        assertThat(tanks).isEmpty();

        federation.rti().unsilence("owner");
        tank.setMarking("BACK");
        federation.run(Duration.ofSeconds(1));
        assertThat(tanks.find("T").orElseThrow().getRounds()).isEqualTo(1);
    }

    @Test
    void severalRequestsInOneTickGetOneAnswer(TestFederation federation) {
        populate(federation, 3);
        long before = federation.rti().updatesSent();
        List<Subscription<Tank>> views = Stream.of("a", "b", "c")
                .map(name ->
                        federation.join(Dis.FOM, name).subscribe(Tank.CLASS).require(Tank.KINEMATICS))
                .toList();
        federation.run(Duration.ofMillis(500));

        assertThat(views).extracting(Subscription::size).containsExactly(3, 3, 3);
        assertThat(federation.rti().updatesSent() - before).isEqualTo(3);
    }

    @Test
    void delayedTrafficArrivesLateAndACrashRemovesObjects(TestFederation federation) {
        Subscription<Tank> tanks =
                federation.join(Dis.FOM, "viewer").subscribe(Tank.CLASS).require(Tank.KINEMATICS);
        federation.rti().delayBestEffort(Duration.ofMillis(300), Duration.ofMillis(400), 1);
        Ambassador owner = federation.join(Dis.FOM, "owner");
        owner.publish(Tank.CLASS).register().move(DRIVING);
        federation.run(Duration.ofMillis(280));
        assertThat(tanks).isEmpty();
        federation.run(Duration.ofMillis(200));
        assertThat(tanks).hasSize(1);

        federation.crash(owner);
        federation.tick();
        assertThat(tanks).isEmpty();
    }

    @Test
    void aPausedFederateTimesNothingOut(TestFederation federation) {
        populate(federation, 1);
        Ambassador viewer = federation.join(Dis.FOM, "viewer");
        Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);
        federation.run(Duration.ofSeconds(1));
        federation.rti().silence("owner");
        viewer.pause();
        federation.run(Duration.ofSeconds(60));
        assertThat(tanks).hasSize(1);

        viewer.resume();
        federation.run(Duration.ofSeconds(13));
        assertThat(tanks).isEmpty();
    }

    @Test
    void aHeartbeatServesAPeerThatNeverAsks(TestFederation federation) {
        federation
                .join(Ambassador.builder(Dis.FOM)
                        .name("owner")
                        .liveness(Tank.CLASS, Liveness.DEFAULT.withHeartbeat(Duration.ofSeconds(5))))
                .publish(Tank.CLASS)
                .register("T")
                .setRounds(3);
        federation.tick();
        Subscription<Tank> tanks = federation
                .join(Ambassador.builder(Dis.FOM).name("mute").liveness(Liveness.OFF))
                .subscribe(Tank.CLASS)
                .require(Tank.ROUNDS);
        federation.run(Duration.ofSeconds(1));
        assertThat(tanks).isEmpty();

        federation.run(Duration.ofSeconds(5));
        assertThat(tanks).extracting(Tank::getRounds).containsExactly(3);
    }

    @Test
    void onPorticoALateProcessCatchesUpAndItsObjectsLeaveWhenItIsKilled(@TempDir Path directory) throws Exception {
        Machine.rtiJar();
        String federation = "Killed-" + UUID.randomUUID();
        try (JavaProcess survivor = JavaProcess.start(directory, Peer.class, federation, "A")) {
            survivor.await("joined");
            try (JavaProcess victim = JavaProcess.start(directory, Peer.class, federation, "B")) {
                victim.await("joined");
                survivor.await("changed B");
                assertThat(victim.await("marked"))
                        .as("what A set once, before B came")
                        .isEqualTo("marked A");
            }
            assertThat(survivor.await("removed B")).isEqualTo("removed B");
            assertThat(survivor.finish()).isZero();
        }
    }

    private static void populate(TestFederation federation, int count) {
        Publication<Tank.Updater> publication =
                federation.join(Dis.FOM, "owner").publish(Tank.CLASS);
        for (int i = 0; i < count; i++) {
            publication.register().move(DRIVING);
        }
        federation.tick();
    }
}
