package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.it.support.Federates.join;
import static org.fomsmith.it.support.Federates.move;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Running to a time, waiting for a condition, and times that cannot be met. */
class WaitsIT {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Exercise exercise = new Exercise(TestedRti.EMBEDDED);

    @AfterEach
    void close() {
        exercise.close();
    }

    static List<TimePolicy> policies() {
        AtomicInteger readings = new AtomicInteger();
        return List.of(
                TimePolicy.lockstep(SECOND),
                TimePolicy.following(SECOND, SECOND, SECOND),
                TimePolicy.tracking(SECOND, SECOND),
                TimePolicy.nextEvent(Duration.ZERO),
                TimePolicy.clock(() -> 0.7 * readings.getAndIncrement()));
    }

    @ParameterizedTest
    @MethodSource("policies")
    void runUntilReturnsAtExactlyThatTimeAfterItsTasks(TimePolicy policy) {
        Ambassador federate = join(exercise, "a", policy);
        List<Double> ran = new ArrayList<>();
        federate.at(12.345, () -> ran.add(federate.time()));

        federate.runUntil(12.345, Pace.FLAT_OUT);

        assertThat(ran).containsExactly(12.345);
        assertThat(federate.exactTime()).isEqualTo(Duration.ofMillis(12_345));
    }

    @ParameterizedTest
    @MethodSource("policies")
    void theClockGoesOnAfterwards(TimePolicy policy) {
        Ambassador federate = join(exercise, "a", policy);

        List.of(2.5, 1.0, 7.25).forEach(time -> federate.runUntil(time, Pace.FLAT_OUT));

        assertThat(federate.time()).isEqualTo(7.25);
    }

    @Test
    void awaitTicksWithTheClockHeldUntilItsConditionHolds() {
        Ambassador federate = join(exercise, "a", TimePolicy.lockstep(SECOND));
        List<Move> heard = new ArrayList<>();
        federate.subscribe(Move.CLASS, heard::add);
        exercise.join(Jvb.FOM).publish(Move.CLASS).send(move(1));

        federate.await(SECOND, "an order", () -> !heard.isEmpty());

        assertThat(List.of((double) heard.size(), federate.time())).containsExactly(1.0, 0.0);
    }

    @Test
    void itsTimeoutNamesWhatIsMissing() {
        Ambassador federate = join(exercise, "a", TimePolicy.wallClock());

        assertThatThrownBy(() -> federate.await(Duration.ZERO, "the root frame", () -> false))
                .hasMessage("\"a\" waited 0 s for the root frame");
    }

    @Test
    void aSendAtWithinTheLookaheadIsMovedAndReported() {
        Ambassador sender = join(exercise, "a", TimePolicy.lockstep(SECOND).withLateMessagesAsProblems());
        InteractionPublication<Move> moves = sender.publish(Move.CLASS);

        moves.sendAt(1, move(1));
        moves.send(move(2));
        moves.sendAt(0.25, move(3));

        assertThat(exercise.takeProblems())
                .extracting(Problem::message)
                .containsExactly(
                        "\"a\" cannot send a Move for 0.25 s. It is sent for 1 s, the earliest that its clock and its lookahead allow.");
    }

    @Test
    void byDefaultATimeThatHasPassedIsOnlyLogged() {
        Ambassador sender = join(exercise, "a", TimePolicy.wallClock());
        exercise.run(2, sender);
        try (Warnings warnings = new Warnings()) {
            sender.publish(Move.CLASS).sendAt(SECOND, move(1));

            assertThat(warnings.lines)
                    .containsExactly("\"a\" cannot send a Move for 1 s. It is sent at 2.0 s, as that time has passed.");
        }
    }
}
