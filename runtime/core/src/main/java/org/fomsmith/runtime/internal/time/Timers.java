package org.fomsmith.runtime.internal.time;

import java.util.Comparator;
import java.util.PriorityQueue;

/** Work that is due at some time. While none is, looking costs nothing, however much is waiting. */
public final class Timers {
    /** Clocks that add up steps fall short of a round time by rounding. */
    public static final double TOLERANCE = 1e-7;

    private static final int FIRST_SWEEP = 1024;

    /** What a timer is about. Once that has ended, the work is not done. */
    public interface Subject {
        boolean hasEnded();
    }

    private record Timer(double due, long order, Subject subject, Runnable work) {}

    private final PriorityQueue<Timer> timers =
            new PriorityQueue<>(Comparator.comparingDouble(Timer::due).thenComparingLong(Timer::order));
    private long added;
    private int sweepAt = FIRST_SWEEP;

    public void at(double due, Subject subject, Runnable work) {
        // Without a sweep, objects that come and go quickly would all be kept until their timers were due.
        if (timers.size() >= sweepAt) {
            timers.removeIf(timer -> timer.subject().hasEnded());
            sweepAt = Math.max(FIRST_SWEEP, 2 * timers.size());
        }
        timers.add(new Timer(due, added++, subject, work));
    }

    /** Work that is added meanwhile waits for the next call. */
    public void runDue(double now) {
        long before = added;
        for (Timer next = timers.peek();
                next != null && next.due() <= now + TOLERANCE && next.order() < before;
                next = timers.peek()) {
            timers.remove();
            if (!next.subject().hasEnded()) {
                next.work().run();
            }
        }
    }
}
