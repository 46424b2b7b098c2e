package org.fomsmith.it.tags;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.types.Acceleration;
import org.fomsmith.examples.dis.types.AngularVelocity;
import org.fomsmith.examples.dis.types.DeadReckoningAlgorithm;
import org.fomsmith.examples.dis.types.Kinematics;
import org.fomsmith.examples.dis.types.Location;
import org.fomsmith.examples.dis.types.Orientation;
import org.fomsmith.examples.dis.types.Velocity;
import org.fomsmith.it.anonymous.Anonymous;
import org.fomsmith.it.anonymous.objects.Boat;
import org.fomsmith.it.anonymous.types.Course;
import org.fomsmith.it.anonymous.types.Triple;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.RawPeer;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A peer flies straight at 200 m/s, so its true place is known at any time. Its timestamps are right or wrong in several ways. */
class PeerClockIT {
    private static final double SPEED = 200;
    private static final int TICK_MILLIS = 10;
    private static final Craft<Entity> AIRCRAFT =
            new Craft<>(Dis.FOM, Entity.CLASS, Entity.KINEMATICS, PeerClockIT::kinematicsAt);
    /** With this FOM the RTI names no senders. */
    private static final Craft<Boat> BOAT = new Craft<>(Anonymous.FOM, Boat.CLASS, Boat.COURSE, PeerClockIT::courseAt);

    /** What a peer's clock shows after some true seconds. */
    enum Fault {
        STANDS_STILL(seconds -> 0),
        JUMPS_BACK(seconds -> seconds < 10 ? 100 + seconds : 95 + seconds),
        JUMPS_BACK_A_LITTLE(seconds -> seconds < 10 ? 100 + seconds : 98.5 + seconds),
        JUMPS_AHEAD(seconds -> seconds < 10 ? seconds : 5 + seconds),
        RUNS_AT_HALF_SPEED(seconds -> seconds / 2),
        RUNS_A_TENTH_SLOW(seconds -> seconds * 0.9),
        RUNS_FAST(seconds -> seconds * 3),
        RUNS_BACKWARDS(seconds -> 100 - seconds),
        COUNTS_IN_STEPS(seconds -> 5 * Math.floor(seconds / 5));

        @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
        private final DoubleUnaryOperator clock;

        Fault(DoubleUnaryOperator clock) {
            this.clock = clock;
        }
    }

    private record Craft<T extends HlaObject & Moving>(
            Fom fom, ObjectClass<T, ?> type, Attribute<?, ?> motion, DoubleFunction<byte[]> bytesAt) {}

    private record Update(int arrival, double sentAt) {}

    /** The errors in metres, one for each tick of 30 seconds from the first update on. */
    private static List<Double> errors(
            DoubleUnaryOperator clock, int periodMillis, IntSupplier delayMillis, DeadReckoning settings) {
        return errors(AIRCRAFT, clock, periodMillis, delayMillis, settings);
    }

    private static <T extends HlaObject & Moving> List<Double> errors(
            Craft<T> craft,
            DoubleUnaryOperator clock,
            int periodMillis,
            IntSupplier delayMillis,
            DeadReckoning settings) {
        List<Double> errors = new ArrayList<>();
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador viewer = exercise.join(
                    craft.fom(), builder -> builder.deadReckoning(settings).liveness(Liveness.OFF));
            Subscription<T> seen = viewer.subscribe(craft.type());
            viewer.tick();
            try (RawPeer peer = new RawPeer(exercise)) {
                BiConsumer<byte[], byte[]> updates = peer.register(craft.type(), craft.motion());
                Queue<Update> travelling = new PriorityQueue<>(Comparator.comparingInt(Update::arrival));
                for (int now = 0; now < 30_000; now += TICK_MILLIS) {
                    if (now % periodMillis == 0) {
                        travelling.add(new Update(now + (now == 0 ? 0 : delayMillis.getAsInt()), now / 1000.0));
                    }
                    while (!travelling.isEmpty() && travelling.element().arrival() <= now) {
                        double sentAt = travelling.remove().sentAt();
                        updates.accept(craft.bytesAt().apply(sentAt), tagOf(clock.applyAsDouble(sentAt)));
                    }
                    viewer.tick();
                    errors.add(Math.abs(seen.iterator()
                                    .next()
                                    .motion()
                                    .orElseThrow()
                                    .position()
                                    .x()
                            - SPEED * now / 1000));
                    exercise.clock().advance(Duration.ofMillis(TICK_MILLIS));
                }
            }
        }
        return errors;
    }

    private static byte[] kinematicsAt(double seconds) {
        return Entity.KINEMATICS
                .codec()
                .encode(Kinematics.builder()
                        .setAlgorithm(DeadReckoningAlgorithm.FPW)
                        .setLocation(new Location(SPEED * seconds, 0, 0))
                        .setVelocity(new Velocity((float) SPEED, 0, 0))
                        .setOrientation(new Orientation(0, 0, 0))
                        .setAcceleration(new Acceleration(0, 0, 0))
                        .setAngularVelocity(new AngularVelocity(0, 0, 0))
                        .setFrozen(false)
                        .build());
    }

    private static byte[] courseAt(double seconds) {
        return Boat.COURSE
                .codec()
                .encode(new Course(new Triple((float) (SPEED * seconds), 0, 0), new Triple((float) SPEED, 0, 0)));
    }

    private static byte[] tagOf(double secondsPastHour) {
        return "%08X\0"
                .formatted((int) (secondsPastHour / 3600 * (1L << 31)) << 1)
                .getBytes(UTF_8);
    }

    static Stream<Arguments> faultsAndPeriods() {
        return Stream.of(Fault.values())
                .flatMap(fault -> IntStream.of(20, 100, 1000, 5000).mapToObj(period -> Arguments.of(fault, period)));
    }

    /** A clock that loses less than a tick between two updates shows only after a few, and costs up to a tenth of a second once. */
    @ParameterizedTest
    @MethodSource("faultsAndPeriods")
    void aWrongClockDoesNotMoveTheObject(Fault fault, int periodMillis) {
        List<Double> errors = errors(fault.clock, periodMillis, () -> 0, DeadReckoning.DEFAULT);

        assertThat(Collections.max(errors)).isLessThan(periodMillis < 1000 ? 40 : 0.01);
        assertThat(Collections.max(errors.subList(2000, errors.size())))
                .as("from 20 s on")
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 100, 1000, 5000})
    void aRightClockMakesUpForRandomDelays(int periodMillis) {
        Random random = new Random(3);

        assertThat(Collections.max(errors(
                        seconds -> 1234 + seconds, periodMillis, () -> random.nextInt(500), DeadReckoning.DEFAULT)))
                .isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"20, 100", "20, 500", "100, 500", "1000, 500"})
    void soItDoesAfterAWhileWhereTheRtiNamesNoSender(int periodMillis, int longestDelayMillis) {
        Random random = new Random(3);

        List<Double> errors = errors(
                BOAT,
                seconds -> 1234 + seconds,
                periodMillis,
                () -> random.nextInt(longestDelayMillis),
                DeadReckoning.DEFAULT);

        // The quickest message since the last doubt counts as instant.
        assertThat(Collections.max(errors.subList(2000, errors.size())))
                .isLessThan(0.2 * SPEED * longestDelayMillis / 1000);
    }

    @Test
    void aSettingIgnoresEvenARightClock() {
        List<Double> errors = errors(seconds -> seconds, 1000, () -> 300, DeadReckoning.DEFAULT.withoutTagTimestamps());

        assertThat(errors.get(errors.size() - 1)).isCloseTo(0.3 * SPEED, within(0.01));
    }
}
