package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Force;
import org.fomsmith.it.support.Machine;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.ValidityTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an audit must and must not find in motion, timestamps and answers, on a virtual clock. */
class AuditIT {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    @TempDir
    private Path folder;

    private Fomsmith audit(BiConsumer<TestFederation, Ambassador> script, Object... options) throws IOException {
        return Fomsmith.run(Stream.concat(
                        Stream.of("audit", Take.of(folder.resolve("take.db"), script)), Stream.of(options))
                .toArray());
    }

    /** A tank drives in a circle of 100 m at 20 m/s, from a federate with a threshold. */
    private static BiConsumer<TestFederation, Ambassador> circling(double metres) {
        return (federation, unused) -> {
            Ambassador owner = federation.join(Ambassador.builder(Dis.FOM)
                    .name("driver")
                    .deadReckoning(DeadReckoning.DEFAULT.withThresholds(metres, 1)));
            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
            owner.onStep(dt -> {
                double angle = owner.time() / 5;
                tank.move(Motion.of(new Vector3(Math.cos(angle), Math.sin(angle), 0).times(100))
                        .withVelocity(new Vector3(-Math.sin(angle), Math.cos(angle), 0).times(20)));
            });
            federation.run(MINUTE);
        };
    }

    private static BiConsumer<TestFederation, Ambassador> stamping(Function<Instant, ValidityTime> stamp) {
        return (federation, owner) -> {
            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
            for (int second = 0; second < 5; second++) {
                tank.setRounds(second);
                tank.stampNextUpdate(stamp.apply(federation.clock().instant()));
                federation.run(Duration.ofSeconds(1));
            }
        };
    }

    @Test
    void aSenderThatKeepsTheThresholdPasses() throws IOException {
        assertThat(audit(circling(1)).out()).startsWith("No findings");
    }

    @Test
    void aSenderWithALooserThresholdIsFound() throws IOException {
        Fomsmith audit = audit(circling(10));

        assertThat(audit.status()).isOne();
        assertThat(audit.out())
                .contains("From \"driver\":", "Tank.Kinematics: motion breaks")
                .containsPattern("it is 10\\.\\d m from");
    }

    @Test
    void theFederationsOwnThresholdCanBeGiven() throws IOException {
        assertThat(audit(circling(10), "--position-threshold", 10).status()).isZero();
    }

    @Test
    void aCheckCanBeLeftOut() throws IOException {
        assertThat(audit(circling(10), "--ignore", "dead-reckoning").status()).isZero();
    }

    @Test
    void aRelativeClockMayBeAnywhereAndPassTheHour() throws IOException {
        assertThat(audit(stamping(now -> ValidityTime.relative(now.plusSeconds(3598))))
                        .out())
                .startsWith("No findings");
    }

    @Test
    void anAbsoluteClockThatIsOffIsFound() throws IOException {
        assertThat(audit(stamping(now -> ValidityTime.absolute(now.plusSeconds(300))))
                        .out())
                .contains("claims to be UTC", " s ahead");
    }

    @Test
    void aClockThatGoesBackwardsIsFound() throws IOException {
        assertThat(audit(stamping(now ->
                                ValidityTime.relative(Instant.EPOCH.minusSeconds(10 * (now.getEpochSecond() % 60)))))
                        .out())
                .contains("it goes backwards");
    }

    @Test
    void aShortLivedObjectNeedsNoValues() throws IOException {
        assertThat(audit((federation, owner) -> {
                            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
                            owner.at(1, tank::delete);
                            federation.run(MINUTE);
                        })
                        .out())
                .startsWith("No findings");
    }

    @Test
    void anOwnerThatKeepsSendingButDoesNotAnswerIsFound() throws IOException {
        assertThat(audit((federation, unused) -> {
                            Ambassador owner = federation.join(
                                    Ambassador.builder(Dis.FOM).name("deaf").liveness(Liveness.OFF));
                            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
                            tank.setForce(Force.FRIENDLY);
                            owner.onStep(dt -> tank.setTurretAzimuth((float) owner.time()));
                            federation.run(Duration.ofSeconds(5));
                        })
                        .out())
                .contains("From \"deaf\":", "Tank.Force: an object ignores requests");
    }

    @Test
    void aCleanAuditIsASuiteOfPassedTests() throws IOException {
        audit(circling(1), "--junit", folder.resolve("audit.xml"));

        assertThat(folder.resolve("audit.xml"))
                .content()
                .contains("tests=\"9\" failures=\"0\"", "classname=\"audit.stuck-timestamp\"");
    }

    @Test
    void anObjectWithoutExtrapolationThatIsSentEachFramePasses() throws IOException {
        assertThat(audit((federation, owner) -> {
                            Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
                            owner.onStep(dt -> tank.move(Motion.of(new Vector3(180 * owner.time(), 0, 0))
                                    .withAlgorithm(Algorithm.STATIC)));
                            federation.run(Duration.ofSeconds(5));
                        })
                        .out())
                .startsWith("No findings");
    }

    private Fomsmith auditOfKinematics(ByteOrder order, double x, float speed) throws IOException {
        byte[] bytes = ByteBuffer.allocate(80)
                .order(order)
                .putDouble(x)
                .putDouble(0)
                .putDouble(0)
                .putFloat(speed)
                .array();
        DynamicFom fom = DynamicFom.builder(Machine.project("foms/dis-like")).read();
        return audit((federation, owner) -> {
            federation
                    .join(fom.fom(), "odd")
                    .publish(fom.objectClass("Tank"))
                    .register("T")
                    .put(
                            fom.attribute("Tank.Kinematics"),
                            fom.type("Kinematics").codec().decode(bytes));
            federation.run(Duration.ofSeconds(2));
        });
    }

    @Test
    void aSwappedNegativeZeroDoesNotHideTheByteOrder() throws IOException {
        assertThat(auditOfKinematics(ByteOrder.LITTLE_ENDIAN, 1500, -0f).out())
                .contains("[byte-order]", "would be 1500.0");
    }

    @Test
    void aPositionThatIsNoNumberIsFound() throws IOException {
        assertThat(auditOfKinematics(ByteOrder.BIG_ENDIAN, Double.NaN, 0).out()).contains("a number is not finite");
    }

    @Test
    void anAuditOfNothingSkipsItsTests() throws IOException {
        audit((federation, owner) -> {}, "--junit", folder.resolve("audit.xml"));

        assertThat(folder.resolve("audit.xml")).content().contains("<skipped");
    }

    @Test
    void theReportNeverOverwritesARecording() throws IOException {
        assertThat(audit(circling(1), "--junit", folder.resolve("take.db")).status())
                .isEqualTo(2);
    }
}
