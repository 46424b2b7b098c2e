package org.fomsmith.runtime.internal.port;

import java.math.BigDecimal;
import java.time.Duration;

/** Time is counted in whole nanoseconds, so that steps add up exactly. Users see seconds. */
public final class Nanos {
    private Nanos() {}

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
