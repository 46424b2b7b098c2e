package org.fomsmith.runtime.internal.time;

import java.time.Instant;
import org.fomsmith.runtime.value.RprTimestamp;

/**
 * Tells how old a message is from its RPR timestamp, although the sender's clock may be far from ours and wraps each hour. The
 * message that was quickest so far is taken to have needed no time.
 */
public final class SenderClock {
    private static final double HOUR = 3600;
    /** Clocks drift apart by less than this many seconds a second. */
    private static final double DRIFT = 1e-4;
    /** A message that seems later than this means that a clock has been set. */
    private static final double LONGEST_DELAY = 10;
    /** A sender that claims UTC and seems later than this does not have it. */
    private static final double LONGEST_ABSOLUTE_DELAY = 2;

    private double offset = Double.NaN;
    private double lastSeen;

    /** The age in seconds of a message that arrives at an instant, which is also given as a steady wall time. Only that one is safe from jumps. */
    public double age(RprTimestamp stamp, Instant arrival, double wall) {
        if (stamp.isAbsolute()) {
            double delay = wrapped(RprTimestamp.of(arrival, false).secondsPastHour() - stamp.secondsPastHour());
            if (delay >= 0 && delay <= LONGEST_ABSOLUTE_DELAY) {
                return delay;
            }
        }
        double lag = wrapped(wall - stamp.secondsPastHour());
        double age = wrapped(lag - offset) - DRIFT * (wall - lastSeen);
        lastSeen = wall;
        age = age >= 0 && age <= LONGEST_DELAY ? age : 0;
        offset = lag - age;
        return age;
    }

    /** A difference of two times past the hour, as the one nearest zero. */
    public static double wrapped(double difference) {
        return Math.abs(difference) <= HOUR / 2 ? difference : difference - HOUR * Math.rint(difference / HOUR);
    }
}
