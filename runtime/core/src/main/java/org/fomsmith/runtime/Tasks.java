package org.fomsmith.runtime;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;

/** The work that other threads have handed to an Ambassador. This is the only state that they share with it. */
final class Tasks {
    private final Queue<Runnable> pending = new ConcurrentLinkedQueue<>();
    private boolean closed;

    synchronized void add(Runnable task) {
        if (closed) {
            throw new RejectedExecutionException("The Ambassador is closed");
        }
        pending.add(task);
    }

    /** Takes no more tasks, and tells whether this call made it so. */
    synchronized boolean close() {
        boolean wasOpen = !closed;
        closed = true;
        return wasOpen;
    }

    /** Runs only the tasks that are here already, so that one which adds itself again cannot hold up a tick. */
    void runPending(Dispatcher dispatcher) {
        for (int left = pending.size(); left > 0; left--) {
            Runnable task = pending.poll();
            if (task != null) {
                dispatcher.call("A task given to execute()", null, task);
            }
        }
    }
}
