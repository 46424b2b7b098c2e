package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.value.RprTimestamp;

/**
 * Tells how old a message is from its RPR timestamp, although the sender's clock may be far from ours and wraps each hour. The
 * message that was quickest so far is taken to have needed no time.
 *
 * <p>A clock that stands still, jumps back or runs slow makes messages seem ever older. At each such fault the comparison starts anew, and
 * after two in a short time the timestamps are not used.
 */
public final class SenderClock {
    private static final double HOUR = 3600;

    /** Clocks drift apart by less than this many seconds a second. */
    private static final double DRIFT = 1e-4;

    /** A message that seems later than this means that a clock has been set. */
    private static final double LONGEST_DELAY = 10;

    /** A sender that claims UTC and seems later than this does not have it. */
    private static final double LONGEST_ABSOLUTE_DELAY = 2;

    /** For so many seconds a fault counts against the clock. */
    private static final double PROBATION = 10;

    private DelayWindow delays = new DelayWindow();
    private double offset = Double.NaN;
    private double lastSeen;
    private double lastFault = Double.NEGATIVE_INFINITY;
    private boolean faultRecurs;
    private double lastCatchUp = Double.NEGATIVE_INFINITY;
    private double catchUpBefore = Double.NEGATIVE_INFINITY;

    /** The age in seconds of a message that has arrived in the last tick. */
    public double age(RprTimestamp stamp, Clocks clocks) {
        double wall = clocks.wall();
        double lag = lag(stamp, wall);
        double age = wrapped(lag - offset) - DRIFT * (wall - lastSeen);
        lastSeen = wall;
        age = age >= 0 && age <= LONGEST_DELAY ? age : 0;
        offset = lag - age;
        if (delays.showsLastingRise(age, wall, clocks.tickLength())) {
            noteFault(stamp, wall);
            return 0;
        }
        if (stamp.isAbsolute() && lastFault == Double.NEGATIVE_INFINITY) {
            double delay = wrapped(RprTimestamp.of(clocks.utc(), false).secondsPastHour() - stamp.secondsPastHour());
            if (delay >= 0 && delay <= LONGEST_ABSOLUTE_DELAY) {
                return delay;
            }
        }
        return isTrusted(wall) ? age : 0;
    }

    /** A timestamp has been found wrong. Its message is taken to have needed no time. */
    public void noteFault(RprTimestamp stamp, double wall) {
        // The objects of one tick show the same fault.
        faultRecurs = wall == lastFault ? faultRecurs : wall - lastFault < PROBATION;
        lastFault = wall;
        lastSeen = wall;
        offset = lag(stamp, wall);
        delays = new DelayWindow();
    }

    public boolean isTrusted(double wall) {
        return !faultRecurs || wall - lastFault >= PROBATION;
    }

    /** A message has been clearly quicker than the one before it. */
    public void noteCatchUp(double wall) {
        catchUpBefore = lastCatchUp;
        lastCatchUp = wall;
    }

    /** Whether the network's delays have come and gone of late. One catch-up alone may be a change of clocks. */
    public boolean delaysVary(double wall) {
        return wall - catchUpBefore < PROBATION;
    }

    /** The clock of another sender, over the same network. */
    public SenderClock successor() {
        SenderClock next = new SenderClock();
        next.lastCatchUp = lastCatchUp;
        next.catchUpBefore = catchUpBefore;
        return next;
    }

    /** How far our steady wall clock is ahead of a timestamp, within an hour. */
    public static double lag(RprTimestamp stamp, double wall) {
        return wrapped(wall - stamp.secondsPastHour());
    }

    /** A difference of two times past the hour, as the one nearest zero. */
    public static double wrapped(double difference) {
        return Math.abs(difference) <= HOUR / 2 ? difference : difference - HOUR * Math.rint(difference / HOUR);
    }
}
