package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fomsmith.it.support.Federates.join;
import static org.fomsmith.it.support.Federates.move;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.Talker;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.WithoutDelays;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The policies, on each RTI. */
class TimePoliciesIT {
    private static final String EACH = "org.fomsmith.it.support.Policy#onEachRti";
    private static final double ROUNDING = 1e-9;

    enum Regulator {
        SLOW,
        FAST,
        IRREGULAR
    }

    static Stream<Arguments> eachPolicyAndRegulator() {
        return Policy.onEachRti()
                .flatMap(each ->
                        Stream.of(Regulator.values()).map(kind -> Arguments.of(each.get()[0], each.get()[1], kind)));
    }

    @ParameterizedTest
    @MethodSource("eachPolicyAndRegulator")
    @ForAnyRti
    void timeNeverGoesBackOrPassesItsBoundAndNoTimestampIsRefused(TestedRti rti, Policy policy, Regulator kind) {
        try (Exercise exercise = new Exercise(rti)) {
            int regulatorStep = kind == Regulator.IRREGULAR ? 730 : 300;
            Ambassador regulator = join(exercise, "regulator", Policy.LOCKSTEP.of(100, regulatorStep, 100));
            Ambassador subject = join(exercise, "subject", policy.of(30, 200, 100));
            Talker fromRegulator = new Talker(regulator, policy.regulates() ? 0 : Double.POSITIVE_INFINITY);
            Talker fromSubject = new Talker(
                    subject,
                    policy == Policy.TRACKING && !rti.isPrompt() ? Double.POSITIVE_INFINITY : policy.lead(200, 100));
            Random random = new Random(5);
            Rounds.until(() -> subject.time() >= 8 && regulator.time() >= 8, () -> {
                Rounds.keepNear(regulator, subject, 2);
                for (int i = kind == Regulator.SLOW ? 1 : kind == Regulator.FAST ? 25 : random.nextInt(12);
                        i > 0;
                        i--) {
                    regulator.tick();
                }
                double galt =
                        (Math.floor(regulator.time() * 1000 / regulatorStep + ROUNDING) + 1) * regulatorStep / 1000
                                + 0.1;
                for (int i = kind == Regulator.SLOW ? 25 : kind == Regulator.FAST ? 1 : random.nextInt(40);
                        i > 0;
                        i--) {
                    double before = subject.time();
                    subject.tick();
                    assertThat(subject.time()).isBetween(before, galt + policy.lead(200, 100) + ROUNDING);
                    assertThat(subject.dt()).isCloseTo(subject.time() - before, within(ROUNDING));
                }
            });
            assertThat(fromSubject.received()).isGreaterThan(60);
            assertThat(fromRegulator.received()).isGreaterThan(20);
            fromSubject.assertComplete(rti);
            fromRegulator.assertComplete(rti);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void noMixOfPoliciesAndSizesDeadlocks(TestedRti rti) {
        for (int seed = 0; seed < (rti == TestedRti.EMBEDDED || rti == TestedRti.UNKIND ? 300 : 20); seed++) {
            Random random = new Random(seed);
            try (Exercise exercise = new Exercise(rti)) {
                List<Ambassador> federates = new ArrayList<>();
                for (int i = 0; i < 3; i++) {
                    Policy policy = List.of(Policy.values()).get(random.nextInt(5));
                    int dtFed = 20 + random.nextInt(500);
                    int lookahead = 1 + random.nextInt(policy == Policy.LEADING ? dtFed : 2 * dtFed);
                    Ambassador federate = join(
                            exercise,
                            seed + ": " + policy + " " + i,
                            policy.of(5 + random.nextInt(2 * dtFed), dtFed, lookahead));
                    InteractionPublication<Move> moves = federate.publish(Move.CLASS);
                    federate.onStep(dt -> moves.send(move(0)));
                    federates.add(federate);
                }
                Rounds.until(
                        () -> federates.stream().allMatch(each -> each.time() >= 6),
                        () -> federates.get(random.nextInt(3)).tick());
                assertThat(exercise.takeProblems()).as("seed %d", seed).isEmpty();
            }
        }
    }

    /** A circle of 200 m at 20 m/s, which no algorithm predicts for long. */
    private static Motion circling(double time) {
        Vector3 radius = new Vector3(Math.cos(time / 10), Math.sin(time / 10), 0).times(200);
        return Motion.of(radius)
                .withVelocity(new Vector3(-radius.y(), radius.x(), 0).times(0.1))
                .withAcceleration(radius.times(-0.01))
                .withTime(time);
    }

    static Stream<Arguments> sendersAndReceivers() {
        return Policy.onEachRti().flatMap(each -> {
            Object rti = each.get()[0];
            Policy policy = (Policy) each.get()[1];
            return policy == Policy.LOCKSTEP
                    ? Stream.of(Arguments.of(rti, Policy.LOCKSTEP, policy))
                    : Stream.of(Arguments.of(rti, Policy.LOCKSTEP, policy), Arguments.of(rti, policy, Policy.LOCKSTEP));
        });
    }

    @ParameterizedTest
    @MethodSource("sendersAndReceivers")
    @ForAnyRti
    void deadReckoningHoldsItsThreshold(TestedRti rti, Policy sending, Policy receiving) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador sender = exercise.join(Dis.FOM, builder -> builder.timePolicy(sending.of(20, 200, 100)));
            Ambassador receiver = exercise.join(Dis.FOM, builder -> builder.timePolicy(receiving.of(20, 200, 100)));
            Subscription<Tank> tanks = receiver.subscribe(Tank.CLASS);
            List<Double> errors = new ArrayList<>();
            AtomicInteger updates = new AtomicInteger();
            tanks.onUpdate((tank, carried) -> updates.incrementAndGet());
            exercise.settle();
            Tank.Updater tank = sender.publish(Tank.CLASS).register("T-1");
            sender.onStep(dt -> tank.move(circling(sender.time())));

            Rounds.until(() -> receiver.time() >= 30, () -> {
                Rounds.keepNear(sender, receiver, 1);
                sender.tick();
                receiver.tick();
                if (receiver.dt() > 0) {
                    tanks.find("T-1")
                            .flatMap(Tank::motion)
                            .ifPresent(seen -> errors.add(seen.position()
                                    .minus(circling(receiver.time()).position())
                                    .length()));
                }
            });
            assertThat(errors).hasSizeGreaterThan(50).allMatch(error -> error <= 1.001);
            assertThat(updates).hasValueBetween(8, 20);
        }
    }

    @ParameterizedTest
    @MethodSource(EACH)
    @ForAnyRti
    void aLateJoinerStartsAtTheFederationsTime(TestedRti rti, Policy policy) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador early = join(exercise, "early", Policy.LOCKSTEP.of(500, 1000, 1000));
            early.publish(Platform.CLASS).register("P").setDamage(Damage.IMMOBILIZED);
            Rounds.untilTime(100, early);
            Ambassador late = join(exercise, "late", policy.of(20, 1000, 1000));
            Subscription<Platform> platforms = late.subscribe(Platform.CLASS).require(Platform.DAMAGE);
            List<Double> times = new ArrayList<>();
            late.onStep(dt -> times.add(late.time()));
            Rounds.untilTime(106, late, early);
            assertThat(times.get(0)).isBetween(100.0, 102.02);
            assertThat(platforms).extracting(Platform::getDamage).containsExactly(Damage.IMMOBILIZED);
        }
    }

    @ParameterizedTest
    @MethodSource(EACH)
    @ForAnyRti
    void whatALateJoinerMovesAtOnceHoldsAtItsStart(TestedRti rti, Policy policy) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador early = join(exercise, "early", Policy.LOCKSTEP.of(1000, 1000, 1000));
            Subscription<Platform> platforms = early.subscribe(Platform.CLASS).require(Platform.POSITION);
            Rounds.untilTime(500, early);
            Ambassador late = join(exercise, "late", policy.of(100, 1000, 1000));
            late.publish(Platform.CLASS)
                    .register("P")
                    .move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(10, 0, 0)));
            Rounds.until(() -> platforms.size() == 1, () -> List.of(late, early).forEach(Ambassador::tick));
            assertThat(platforms.iterator().next().getPosition().x()).isBetween(0.0, 20.0);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aParkedObjectOfAnOwnerWithLongStepsDoesNotTimeOut(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador owner = join(exercise, "owner", Policy.LOCKSTEP.of(10_000, 10_000, 10_000));
            Ambassador viewer = join(exercise, "viewer", Policy.LOCKSTEP.of(100, 100, 100));
            List<String> events = new ArrayList<>();
            Subscription<Sensor> sensors = viewer.subscribe(Sensor.CLASS).require(Sensor.CONTACTS);
            sensors.onTimeout(sensor -> events.add("timeout"));
            owner.publish(Sensor.CLASS).register("S").setContacts(1);
            Rounds.until(() -> viewer.time() > 60, () -> exercise.run(1, owner, viewer));
            assertThat(sensors).hasSize(1);
            assertThat(events).isEmpty();
        }
    }

    @ParameterizedTest
    @OnEachRti
    void trackingTakesLongerStepsWhileItIsFarBehind(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador regulator = join(exercise, "regulator", Policy.LOCKSTEP.of(1000, 1000, 1000));
            Ambassador viewer = join(exercise, "viewer", Policy.TRACKING.of(100, 1000, 0));
            exercise.settle();
            Rounds.untilTime(50, regulator);
            regulator.pause();
            List<Double> steps = new ArrayList<>();
            viewer.onStep(steps::add);
            Rounds.untilTime(51, viewer, regulator);
            exercise.settle();
            assertThat(viewer.time()).as("GALT").isEqualTo(51);
            assertThat(steps).anyMatch(step -> step > 3).allMatch(step -> step < 5);
            assertThat(steps.get(steps.size() - 2)).isEqualTo(0.1);
        }
    }

    /** Brings a federation to 3 s, where its other member stops. The result is the federate that is held there. */
    private static Ambassador holdAtThree(Exercise exercise, Duration stallTimeout) {
        Ambassador sleeper = join(exercise, "sleeper", Policy.LOCKSTEP.of(100, 1000, 1000));
        Ambassador eager =
                join(exercise, "eager", Policy.LOCKSTEP.of(100, 1000, 1000).withStallTimeout(Duration.ofHours(1)));
        Ambassador held =
                join(exercise, "held", Policy.LOCKSTEP.of(100, 1000, 1000).withStallTimeout(stallTimeout));
        Rounds.untilTime(3, sleeper, eager, held);
        sleeper.pause();
        Rounds.untilTime(3, held, eager, sleeper);
        Rounds.untilTime(3, eager, held, sleeper);
        exercise.settle();
        return held;
    }

    @ParameterizedTest
    @OnEachRti
    void aHeldClockDeliversWhatHasNoTimestamp(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador held = holdAtThree(exercise, Duration.ofHours(1));
            Subscription<Sensor> sensors = held.subscribe(Sensor.CLASS).require(Sensor.CONTACTS);
            join(exercise, "free", TimePolicy.wallClock())
                    .publish(Sensor.CLASS)
                    .register()
                    .setContacts(2);

            exercise.eventually(
                    () -> assertThat(sensors).extracting(Sensor::getContacts).containsExactly(2));
            assertThat(List.of(held.time(), held.dt())).containsExactly(3.0, 0.0);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aHeldClockTimesNothingOut(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador held = holdAtThree(exercise, Duration.ofHours(1));
            Subscription<Sensor> sensors = held.subscribe(Sensor.CLASS).require(Sensor.CONTACTS);
            join(exercise, "free", TimePolicy.wallClock())
                    .publish(Sensor.CLASS)
                    .register()
                    .setContacts(2);
            exercise.await(() -> sensors.size() == 1);

            exercise.run(30, held);
            assertThat(sensors).hasSize(1);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aStallIsReportedOnceAndNamesWhoIsBehind(TestedRti rti) {
        rti.require(Ability.MANAGEMENT_OBJECTS);
        try (Exercise exercise = new Exercise(rti)) {
            holdAtThree(exercise, Duration.ofSeconds(5));
            for (int second = 0; second < 30; second++) {
                exercise.clock().advance(Duration.ofSeconds(1));
                exercise.settle();
            }

            assertThat(exercise.takeProblems()).singleElement().satisfies(problem -> {
                assertThat(problem.kind()).isEqualTo(Problem.Kind.STALL);
                assertThat(problem.message())
                        .isEqualTo(
                                "The time of \"held\" has been held at 3 s for 5 s. It has requested 4 s, and its last"
                                        + " grant was 3 s. Behind: \"sleeper\" (can still send for 4 s).");
            });
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void theExchangeWithTheRtiCanBeRarerThanTheTicks(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador sender = join(
                    exercise,
                    "sender",
                    Policy.LOCKSTEP.of(10, 1000, 1000).withExchangeInterval(Duration.ofMillis(400)));
            Ambassador receiver = join(exercise, "receiver", Policy.LOCKSTEP.of(1000, 1000, 1000));
            List<Integer> heard = new ArrayList<>();
            receiver.subscribe(Sensor.CLASS).onChange((sensor, changed) -> heard.add(sensor.getContacts()));
            Sensor.Updater sensor = sender.publish(Sensor.CLASS).register("S");
            sender.onStep(dt -> sensor.setContacts(sensor.getContacts(0) + 1));
            Rounds.untilTime(3, receiver, sender);
            assertThat(heard).containsExactly(40, 80, 100, 140, 180, 200);
        }
    }

    /** Only lower bounds on real time are asserted, which a slow machine cannot break. */
    @ParameterizedTest
    @OnEachRti
    void theRunLoopKeepsItsPaceAndRestsWhileHeld(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador federate = join(exercise, "runner", Policy.LOCKSTEP.of(10, 100, 100));
            long start = System.nanoTime();
            federate.run(Pace.times(2), () -> federate.time() < 0.4);
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(200));

            join(exercise, "blocker", Policy.LOCKSTEP.of(10, 100, 100));
            AtomicInteger heldTicks = new AtomicInteger();
            start = System.nanoTime();
            federate.run(Pace.FLAT_OUT, () -> federate.dt() > 0 || heldTicks.incrementAndGet() <= 20);
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(150));
        }
    }
}
