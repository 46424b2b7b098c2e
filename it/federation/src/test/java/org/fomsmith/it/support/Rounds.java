package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;
import org.fomsmith.runtime.Ambassador;

/** Ticks federates on the test's thread until something is so, and fails if they make no headway. */
public final class Rounds {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience.seconds", 30));

    private Rounds() {}

    public static void until(BooleanSupplier done, Runnable round) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime() - start)
                    .as("nanoseconds without reaching the goal")
                    .isLessThan(PATIENCE.toNanos());
            round.run();
        }
    }

    /** As {@link #until}. The assertion's own failure is thrown when time is up. */
    public static void untilPasses(Runnable assertion, Runnable round) {
        for (long start = System.nanoTime(); ; ) {
            round.run();
            try {
                assertion.run();
                return;
            } catch (AssertionError | NoSuchElementException notYet) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw notYet;
                }
            }
        }
    }

    /** Ticks all until the first has reached a time. */
    public static void untilTime(double time, Ambassador... federates) {
        until(() -> federates[0].time() >= time, () -> List.of(federates).forEach(Ambassador::tick));
    }

    /** Pauses one federate while it is some seconds ahead of another, which may have no hold on it. */
    public static void keepNear(Ambassador runner, Ambassador other, double lead) {
        if (runner.time() > other.time() + lead) {
            runner.pause();
        } else {
            runner.resume();
        }
    }
}
