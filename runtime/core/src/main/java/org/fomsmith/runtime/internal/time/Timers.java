package org.fomsmith.runtime.internal.time;

import java.util.Comparator;
import java.util.PriorityQueue;

/** Work that is due at some time. While none is, looking costs nothing, however much is waiting. */
public final class Timers {
    /** Clocks that add up steps fall short of a round time by rounding. */
    public static final double TOLERANCE = 1e-7;

    private record Timer(double due, long order, Runnable work) {}

    private final PriorityQueue<Timer> timers =
            new PriorityQueue<>(Comparator.comparingDouble(Timer::due).thenComparingLong(Timer::order));
    private long added;

    public void at(double due, Runnable work) {
        timers.add(new Timer(due, added++, work));
    }

    /** Work that is added meanwhile waits for the next call. */
    public void runDue(double now) {
        long before = added;
        for (Timer next = timers.peek();
                next != null && next.due() <= now + TOLERANCE && next.order() < before;
                next = timers.peek()) {
            timers.remove().work().run();
        }
    }
}
