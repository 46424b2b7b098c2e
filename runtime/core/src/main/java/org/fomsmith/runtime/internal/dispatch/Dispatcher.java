package org.fomsmith.runtime.internal.dispatch;

import org.fomsmith.runtime.Problem;
import org.jspecify.annotations.Nullable;

/** Calls the user's code, so that an exception in it costs only that call. */
public final class Dispatcher {
    private final Problems problems;
    private @Nullable MessageHeader current;
    private boolean stopped;

    public Dispatcher(Problems problems) {
        this.problems = problems;
    }

    /**
     * An {@link Error} passes through, so that a failed assertion in a listener fails the user's test.
     *
     * @param message what the call is about, or null for a task or a step
     */
    public void call(String description, @Nullable MessageHeader message, Runnable call) {
        if (stopped) {
            return;
        }
        MessageHeader outer = current;
        current = message;
        try {
            call.run();
        } catch (Exception e) {
            problems.report(Problem.Kind.LISTENER_FAILED, description + " threw " + e, e);
        } finally {
            current = outer;
        }
    }

    public MessageHeader currentMessage() {
        if (current == null) {
            throw new IllegalStateException("There is a current message only while a subscription's listener runs");
        }
        return current;
    }

    /** Calls no more listeners. */
    public void stop() {
        stopped = true;
    }
}
