package org.fomsmith.runtime.internal.time;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.fomsmith.runtime.internal.port.Nanos;

/**
 * Where a clock enters logical time.
 *
 * @param nanos the stated time, or the step
 */
public record StartRule(Kind kind, long nanos) {
    public static final StartRule FEDERATION_TIME = new StartRule(Kind.FEDERATION_TIME, 0);

    /** The ways to find the time. */
    public enum Kind {
        FEDERATION_TIME,
        STATED_TIME,
        NEXT_MULTIPLE_ABOVE_GALT
    }

    public static StartRule at(Duration time, ClockKind clock) {
        return new StartRule(Kind.STATED_TIME, onGrid(time, clock, "start time"));
    }

    public static StartRule aboveGalt(Duration step, ClockKind clock) {
        if (step.isZero()) {
            throw new IllegalArgumentException("The step must be positive, but is " + step);
        }
        return new StartRule(Kind.NEXT_MULTIPLE_ABOVE_GALT, onGrid(step, clock, "step"));
    }

    public static ClockKind.Logical logical(ClockKind clock) {
        if (!(clock instanceof ClockKind.Logical logical)) {
            throw new IllegalArgumentException(
                    "Only a clock in logical time has a start time. For a free one, give clock() a supplier.");
        }
        return logical;
    }

    private static long onGrid(Duration time, ClockKind clock, String what) {
        long nanos = Nanos.of(requireNonNull(time, what));
        long grid = logical(clock).grid();
        if (nanos < 0 || nanos % grid != 0 || !Duration.ofNanos(nanos).equals(time)) {
            throw new IllegalArgumentException(
                    "The %s must be a multiple of %s, which is %s, from zero up to 68 years, but is %s"
                            .formatted(
                                    what,
                                    clock instanceof Steps ? "dtFed" : "the unit of time",
                                    Nanos.inWords(grid),
                                    time));
        }
        return nanos;
    }
}
