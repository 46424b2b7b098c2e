package org.fomsmith.it.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.fomsmith.it.support.Federates.join;
import static org.fomsmith.it.support.Federates.move;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** A federate joins without logical time, while another flies at 100 m/s in Lockstep. */
class LaterStartIT {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final TimePolicy LATER = TimePolicy.lockstep(SECOND).withLaterStart();

    private static Ambassador pilotAt(Exercise exercise, int seconds) {
        Ambassador pilot = join(exercise, "pilot", TimePolicy.lockstep(SECOND));
        Platform.Updater plane = pilot.publish(Platform.CLASS).register("P");
        plane.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(100, 0, 0)));
        pilot.runUntil(seconds, Pace.FLAT_OUT);
        pilot.pause();
        return pilot;
    }

    @ParameterizedTest
    @OnEachRti
    void itGetsTimestampedValuesAndHoldsNobody(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador pilot = pilotAt(exercise, 10);
            Ambassador late = join(exercise, "late", LATER);
            Subscription<Platform> seen = late.subscribe(Platform.CLASS).require(Platform.POSITION);
            pilot.resume();

            exercise.await(() -> seen.size() == 1 && pilot.time() > 20);

            assertThat(late.time()).isZero();
        }
    }

    private static void assertStartsAt(TestedRti rti, double expected, Consumer<Ambassador> enable) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador pilot = pilotAt(exercise, 10);
            Ambassador late = join(exercise, "late", LATER);
            Subscription<Platform> seen = late.subscribe(Platform.CLASS).require(Platform.POSITION);
            List<Double> steps = new ArrayList<>();
            late.onStep(dt -> steps.add(late.time()));
            exercise.await(() -> seen.size() == 1);

            late.pause();
            enable.accept(late);
            exercise.eventually(() -> assertThat(late.nextTimestamp()).isPresent());
            List.of(pilot, late).forEach(Ambassador::resume);
            exercise.await(() -> late.time() >= 30);

            assertThat(steps.get(0)).isEqualTo(expected + 1);
            assertThat(pilot.time()).isCloseTo(late.time(), within(1.0));
            assertThat(seen.find("P")
                            .orElseThrow()
                            .motion()
                            .orElseThrow()
                            .position()
                            .x())
                    .isCloseTo(100 * late.time(), within(1e-6));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void itStartsAtZero(TestedRti rti) {
        assertStartsAt(rti, 0, late -> late.enableTimeAt(Duration.ZERO));
    }

    @ParameterizedTest
    @OnEachRti
    void itStartsAtTheFederationsTime(TestedRti rti) {
        assertStartsAt(rti, 10, Ambassador::enableTime);
    }

    @ParameterizedTest
    @OnEachRti
    void itStartsAtTheNextMultipleOfAStepAboveGalt(TestedRti rti) {
        assertStartsAt(rti, 12, late -> late.enableTimeAtNextMultipleOf(Duration.ofSeconds(4)));
    }

    @ParameterizedTest
    @OnEachRti
    void withoutARegulatorTheNextMultipleIsZero(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador first = join(exercise, "first", LATER);
            first.pause();

            first.enableTimeAtNextMultipleOf(Duration.ofSeconds(4));

            exercise.eventually(() -> assertThat(first.nextTimestamp()).hasValue(1));
        }
    }

    @Test
    void untilThenWhatItSendsHasNoTimestamp() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador pilot = pilotAt(exercise, 10);
            List<OptionalDouble> stamps = new ArrayList<>();
            pilot.subscribe(
                    Move.CLASS, move -> stamps.add(pilot.currentMessage().timestamp()));

            join(exercise, "late", LATER).publish(Move.CLASS).send(move(1));

            exercise.eventually(() -> assertThat(stamps).containsExactly(OptionalDouble.empty()));
        }
    }

    @Test
    void timeIsEnabledOnce() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            assertThatIllegalStateException()
                    .isThrownBy(pilotAt(exercise, 0)::enableTime)
                    .withMessageContaining("withLaterStart()");
        }
    }

    @Test
    void runUntilRefusesAClockThatWouldNeverMove() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> join(exercise, "late", LATER).runUntil(1, Pace.FLAT_OUT))
                    .withMessageContaining("enableTime()");
        }
    }
}
