package org.fomsmith.it.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Acceleration;
import org.fomsmith.examples.dis.types.AngularVelocity;
import org.fomsmith.examples.dis.types.DeadReckoningAlgorithm;
import org.fomsmith.examples.dis.types.Kinematics;
import org.fomsmith.examples.dis.types.Location;
import org.fomsmith.examples.dis.types.Orientation;
import org.fomsmith.examples.dis.types.Velocity;
import org.fomsmith.it.fields.Fields;
import org.fomsmith.it.fields.objects.Body;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.RebaseCase;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.WithoutDelays;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Attitude;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Geodetic;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** The clock starts ten seconds before the hour, so the longer tests cross the wrap of RPR's timestamp. */
class DeadReckoningIT {
    @Test
    void thresholdsTurnDeadReckoningOn() {
        assertThat(DeadReckoning.OFF.withThresholds(2, 0.1).isEnabled()).isTrue();
    }

    @ParameterizedTest
    @WithoutDelays
    void aProxyExtrapolatesEachVector(TestedRti rti) throws IOException {
        List<String> lines = Files.readAllLines(Machine.shared("vectors/dead-reckoning/cases.jsonl"));
        assertThat(lines).hasSize(86);
        for (DeadReckoning.RvbAcceleration reading : DeadReckoning.RvbAcceleration.values()) {
            try (Exercise run = new Exercise(rti)) {
                double[] now = {0};
                UnaryOperator<AmbassadorBuilder> settings =
                        builder -> builder.timePolicy(TimePolicy.clock(() -> now[0]))
                                .deadReckoning(DeadReckoning.DEFAULT.withRvbAcceleration(reading));
                Publication<Entity.Updater> publication =
                        run.join(Dis.FOM, settings).publish(Entity.CLASS);
                Subscription<Entity> entities = run.join(Dis.FOM, settings).subscribe(Entity.CLASS);
                for (String line : lines) {
                    JsonObject vector = JsonParser.parseString(line).getAsJsonObject();
                    JsonObject input = vector.getAsJsonObject("input");
                    int algorithm = vector.get("algorithm").getAsInt();
                    Entity.Updater sent = publication.register();
                    sent.setKinematics(kinematics(input, algorithm));
                    run.settle();
                    Motion arrived =
                            entities.find(sent.name()).orElseThrow().motion().orElseThrow();
                    double dt = input.get("dt").getAsDouble();
                    now[0] += Math.max(dt, 0);
                    run.settle();
                    Motion motion = dt < 0
                            ? arrived.at(arrived.time().orElseThrow() + dt)
                            : entities.find(sent.name()).orElseThrow().motion().orElseThrow();

                    boolean other = algorithm == 8
                            && reading == DeadReckoning.RvbAcceleration.WITHOUT_TURN
                            && vector.has("other_reading");
                    Vector3 euler = vector(vector.getAsJsonObject("expected"), "euler");
                    assertThat(motion.position()
                                    .minus(vector(
                                            vector.getAsJsonObject(other ? "other_reading" : "expected"), "position"))
                                    .length())
                            .as("position of %s, %s", vector.get("id"), reading)
                            .isLessThan(1e-4);
                    assertThat(motion.orientation().angleTo(Rotation.ofEuler(euler.x(), euler.y(), euler.z())))
                            .as("orientation of %s", vector.get("id"))
                            .isLessThan(1e-6);
                    sent.delete();
                }
            }
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aPartThatArrivesAloneRebasesTheRest(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Body.Updater body = run.join(Fields.FOM).publish(Body.CLASS).register("B");
            Subscription<Body> bodies = run.join(Fields.FOM).subscribe(Body.CLASS);
            run.settle();
            body.setX(0);
            body.setY(0);
            body.setZ(0);
            RebaseCase.play(run, body);

            assertThat(bodies.find("B")
                            .orElseThrow()
                            .motion()
                            .orElseThrow()
                            .position()
                            .x())
                    .isCloseTo(3, within(1e-4));
        }
    }

    @Test
    void anAccelerationOrARateOfTurnThatArrivesAloneCountsFromThen() {
        try (Exercise run = new Exercise(TestedRti.EMBEDDED)) {
            Body.Updater body = run.join(Fields.FOM).publish(Body.CLASS).register("B");
            Subscription<Body> bodies = run.join(Fields.FOM).subscribe(Body.CLASS);
            for (Runnable change : List.<Runnable>of(
                    () -> body.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(1, 0, 0))),
                    () -> body.put(Body.AX, 2f),
                    () -> body.put(Body.WZ, 0.5f))) {
                change.run();
                run.settle();
                run.clock().advance(Duration.ofSeconds(1));
                run.settle();
            }
            Motion seen = bodies.find("B").flatMap(Body::motion).orElseThrow();
            assertThat(seen.position().x())
                    .as("3 s at 1 m/s, and 2 s at 2 m/s2")
                    .isCloseTo(7, within(1e-4));
            assertThat(seen.orientation().psi()).isCloseTo(0.5, within(1e-4));
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aManoeuvringTrackStaysWithinTheThresholdsOnFewUpdates(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Ambassador sender = run.join(Dis.FOM);
            Ambassador receiver = run.join(Dis.FOM);
            Entity.Updater jet = sender.publish(Entity.CLASS).register("Jet");
            Subscription<Entity> entities = receiver.subscribe(Entity.CLASS);
            AtomicInteger updates = new AtomicInteger();
            entities.onUpdate((entity, carried) -> updates.incrementAndGet());
            run.settle();
            int steps = 3600;
            for (int step = 0; step < steps; step++) {
                Motion truth = weaving(step / 60.0);
                jet.move(truth);
                sender.tick();
                receiver.tick();

                Motion seen = entities.find("Jet").orElseThrow().motion().orElseThrow();
                assertThat(seen.position().minus(truth.position()).length())
                        .as("step %d", step)
                        .isLessThanOrEqualTo(1);
                assertThat(seen.orientation().angleTo(truth.orientation()))
                        .as("step %d", step)
                        .isLessThanOrEqualTo(Math.toRadians(3));
                run.clock().advance(Duration.ofSeconds(1).dividedBy(60));
            }
            assertThat(updates.get()).isBetween(10, steps / 10 - 1);
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aLateUpdateCountsFromItsTimestampThoughTheSendersClockIsOff(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Ambassador sender = run.join(
                    Dis.FOM,
                    builder -> builder.wallClock(() -> run.clock().instant().plusSeconds(1234)));
            Ambassador receiver = run.join(Dis.FOM);
            Subscription<Entity> entities = receiver.subscribe(Entity.CLASS);
            Entity.Updater car = sender.publish(Entity.CLASS).register("Car");
            car.move(Motion.of(Vector3.ZERO));
            run.settle();
            run.run(2, sender, receiver);
            car.move(Motion.of(new Vector3(100, 0, 0)).withVelocity(new Vector3(10, 0, 0)));
            sender.tick();
            run.clock().advance(Duration.ofMillis(500));
            receiver.tick();

            assertThat(x(entities)).isCloseTo(105, within(0.01));
        }
    }

    @Test
    void smoothingSpreadsACorrectionAndAFrozenObjectStands() {
        try (Exercise run = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador sender = run.join(Dis.FOM);
            Ambassador receiver = run.join(
                    Dis.FOM,
                    builder -> builder.deadReckoning(
                            Entity.CLASS, DeadReckoning.DEFAULT.withSmoothing(Duration.ofSeconds(2))));
            Subscription<Entity> smooth = receiver.subscribe(Entity.CLASS);
            Subscription<Entity> unreckoned = run.join(Dis.FOM, builder -> builder.deadReckoning(DeadReckoning.OFF))
                    .subscribe(Entity.CLASS);
            Entity.Updater car = sender.publish(Entity.CLASS).register("Car");
            car.move(Motion.of(Vector3.ZERO));
            run.settle();
            Motion driving = Motion.of(new Vector3(10, 0, 0)).withVelocity(new Vector3(1, 0, 0));
            car.move(driving);
            run.settle();
            assertThat(x(smooth)).isCloseTo(0, within(0.01));
            run.run(1, sender, receiver);
            assertThat(x(smooth)).isBetween(2.0, 10.0);
            run.run(1, sender, receiver);
            run.settle();
            assertThat(x(smooth)).isCloseTo(12, within(0.01));
            assertThat(x(unreckoned)).isEqualTo(10);

            car.move(driving.withPosition(new Vector3(12, 0, 0)).withFrozen(true));
            run.settle();
            run.run(5, sender, receiver);
            assertThat(x(smooth)).isCloseTo(12, within(0.01));
        }
    }

    private static double x(Subscription<Entity> entities) {
        return entities.find("Car")
                .orElseThrow()
                .motion()
                .orElseThrow()
                .position()
                .x();
    }

    @Test
    void geodeticCoordinatesConvertBothWays() {
        assertThat(new Geodetic(0, 0, 0)
                        .position()
                        .minus(new Vector3(6378137, 0, 0))
                        .length())
                .isLessThan(1e-6);
        Geodetic place = new Geodetic(0.9, -1.2, 1234);
        Geodetic back = Geodetic.of(place.position());
        assertThat(back.latitudeDegrees()).isCloseTo(0.9, within(1e-9));
        assertThat(back.longitudeDegrees()).isCloseTo(-1.2, within(1e-9));
        assertThat(back.height()).isCloseTo(1234, within(1e-4));
        // Level and heading north on the equator, the nose points along the earth's axis.
        assertThat(new Geodetic(0, 0, 0)
                        .orientation(new Attitude(0, 0, 0))
                        .toWorld(new Vector3(1, 0, 0))
                        .z())
                .isCloseTo(1, within(1e-9));
        Attitude attitude = place.attitude(place.orientation(new Attitude(0.5, 0.2, -0.3)));
        assertThat(new double[] {attitude.heading(), attitude.pitch(), attitude.roll()})
                .containsExactly(new double[] {0.5, 0.2, -0.3}, within(1e-9));
    }

    private static Motion weaving(double t) {
        Vector3 velocity = new Vector3(200, 100 * Math.cos(t / 2), 10 * Math.cos(t));
        return Motion.of(new Vector3(4e6 + 200 * t, 200 * Math.sin(t / 2), 5e6 + 10 * Math.sin(t)))
                .withVelocity(velocity)
                .withAcceleration(new Vector3(0, -50 * Math.sin(t / 2), -10 * Math.sin(t)))
                .withOrientation(Rotation.ofEuler(Math.atan2(velocity.y(), velocity.x()), 0, 0.2 * Math.sin(t / 2)));
    }

    private static Kinematics kinematics(JsonObject input, int algorithm) {
        Vector3 p = vector(input, "position");
        Vector3 v = vector(input, "velocity");
        Vector3 a = vector(input, "acceleration");
        Vector3 e = vector(input, "euler");
        Vector3 w = vector(input, "angular_velocity");
        return new Kinematics(
                new Location(p.x(), p.y(), p.z()),
                new Velocity((float) v.x(), (float) v.y(), (float) v.z()),
                new Acceleration((float) a.x(), (float) a.y(), (float) a.z()),
                new Orientation((float) e.x(), (float) e.y(), (float) e.z()),
                new AngularVelocity((float) w.x(), (float) w.y(), (float) w.z()),
                DeadReckoningAlgorithm.of(algorithm),
                false);
    }

    private static Vector3 vector(JsonObject parent, String name) {
        JsonArray array = parent.getAsJsonArray(name);
        return new Vector3(
                array.get(0).getAsDouble(),
                array.get(1).getAsDouble(),
                array.get(2).getAsDouble());
    }

    @ParameterizedTest
    @WithoutDelays
    void aMoveAfterADirectChangeOfTheMotionIsSent(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Tank.Updater tank = run.join(Dis.FOM).publish(Tank.CLASS).register("T");
            Subscription<Tank> seen = run.join(Dis.FOM).subscribe(Tank.CLASS);
            tank.move(Motion.of(Vector3.ZERO));
            run.settle();
            tank.setKinematics(tank.getKinematics().withFrozen(true));
            run.settle();
            tank.move(Motion.of(Vector3.ZERO));
            run.settle();
            assertThat(seen.find("T").orElseThrow().getKinematics().frozen()).isFalse();
        }
    }

    @Test
    void aMoveInAStepHoldsAtThatStepsTimeHoweverLongTheListenerHasTaken() {
        try (TestFederation federation = new TestFederation()) {
            Ambassador owner = federation.join(Dis.FOM, "owner");
            Entity.Updater entity = owner.publish(Entity.CLASS).register();
            ListenerRegistration once = owner.onStep(dt -> {
                federation.clock().advance(Duration.ofSeconds(1));
                entity.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(10, 0, 0)));
            });
            federation.run(Duration.ofMillis(20));
            once.close();

            owner.tick();

            assertThat(entity.motion().orElseThrow().position().x()).isCloseTo(10, within(1e-9));
        }
    }
}
