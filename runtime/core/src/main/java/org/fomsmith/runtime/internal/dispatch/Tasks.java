package org.fomsmith.runtime.internal.dispatch;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import org.fomsmith.runtime.internal.port.Backlog;
import org.jspecify.annotations.Nullable;

/** The work that other threads have handed to an Ambassador. This is the only state that they share with it. */
public final class Tasks {
    private static final long LIMIT = Backlog.LIMIT_BYTES / Backlog.MESSAGE_BYTES;

    private final Queue<Runnable> pending = new ArrayDeque<>();
    private volatile int size;
    private boolean closed;

    public synchronized void add(Runnable task) {
        if (closed) {
            throw new RejectedExecutionException("The Ambassador is closed");
        }
        if (size >= LIMIT) {
            throw new RejectedExecutionException(size + " tasks are waiting for the Ambassador to be ticked");
        }
        pending.add(task);
        size = pending.size();
    }

    /** Refuses further tasks. The result is false if it was closed already. */
    public synchronized boolean close() {
        boolean wasOpen = !closed;
        closed = true;
        return wasOpen;
    }

    /** Runs only the tasks that are here already, so that one which adds itself again cannot hold up a tick. */
    public void runPending(Dispatcher dispatcher) {
        for (int left = size; left > 0; left--) {
            Runnable task = take();
            if (task != null) {
                dispatcher.call("A task given to execute()", null, task);
            }
        }
    }

    private synchronized @Nullable Runnable take() {
        Runnable task = pending.poll();
        size = pending.size();
        return task;
    }
}
