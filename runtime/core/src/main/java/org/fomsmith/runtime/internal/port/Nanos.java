package org.fomsmith.runtime.internal.port;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Duration;

/** Time is counted in whole nanoseconds, so that steps add up exactly. Users see seconds. */
public final class Nanos {
    /** The latest time that a clock can be told exactly: 4e9 s, or 126 years. */
    public static final long END = 4_000_000_000_000_000_000L;

    private Nanos() {}

    /** A time that a user has given, which must not be changed on its way. */
    public static long exactly(Duration time) {
        if (requireNonNull(time, "time").abs().compareTo(Duration.ofNanos(END)) > 0) {
            throw new IllegalArgumentException("A time must be within 4e9 seconds of zero, but is " + time);
        }
        return time.toNanos();
    }

    public static long of(double seconds) {
        return Math.round(seconds * 1e9);
    }

    /** A duration of centuries counts as one that never ends, and can still be added to a clock's reading. */
    public static long of(Duration duration) {
        long seconds = duration.toSeconds();
        return seconds >= Integer.MAX_VALUE || seconds <= Integer.MIN_VALUE
                ? Long.signum(seconds) * (Integer.MAX_VALUE * 1_000_000_000L)
                : duration.toNanos();
    }

    public static double toSeconds(long nanos) {
        return nanos / 1e9;
    }

    /** For messages, such as "0.02 s". */
    public static String inWords(long nanos) {
        return BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString() + " s";
    }
}
