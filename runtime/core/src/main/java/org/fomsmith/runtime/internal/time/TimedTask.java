package org.fomsmith.runtime.internal.time;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A task of the user's, and the position on the agenda that it waits for. */
public final class TimedTask {
    static final Comparator<TimedTask> ORDER =
            Comparator.<TimedTask>comparingLong(task -> task.position).thenComparingLong(task -> task.number);

    private final long position;
    private final long number;
    private final int depth;
    private @Nullable Runnable work;

    /** The depth is the length of the chain of tasks for the present time that has added it. */
    TimedTask(long position, long number, int depth, Runnable work) {
        this.position = position;
        this.number = number;
        this.depth = depth;
        this.work = work;
    }

    public long position() {
        return position;
    }

    int depth() {
        return depth;
    }

    public boolean isPending() {
        return work != null;
    }

    /** Its work, unless that has been taken before. */
    @Nullable
    Runnable take() {
        Runnable taken = work;
        work = null;
        return taken;
    }
}
