package org.fomsmith.runtime;

import java.time.Duration;
import org.fomsmith.runtime.internal.time.TimedTask;
import org.fomsmith.runtime.internal.time.Timekeeper;

/**
 * A task that waits for a simulation time.
 *
 * @since 1.1
 */
public final class ScheduledTask {
    private final Timekeeper timekeeper;
    private final TimedTask task;

    ScheduledTask(Timekeeper timekeeper, TimedTask task) {
        this.timekeeper = timekeeper;
        this.task = task;
    }

    /** The time that it is for, at the nearest unit of time. */
    public Duration time() {
        return Duration.ofNanos(task.position());
    }

    /** Whether it is still to run: it has neither begun nor been cancelled. */
    public boolean isPending() {
        return task.isPending();
    }

    /**
     * Takes it off the agenda, so that the clock does not stop for it.
     *
     * @return whether it was pending
     */
    public boolean cancel() {
        return timekeeper.cancel(task);
    }
}
