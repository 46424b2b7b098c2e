package org.fomsmith.runtime;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/** Calls users' code, so that a failure in it costs only that call. */
final class Dispatcher {
    private static final int REMEMBERED_PROBLEMS = 20;

    private final Consumer<? super Problem> problemListener;
    private @Nullable Message current;
    private boolean stopped;
    private final Deque<String> latestProblems = new ArrayDeque<>();
    private long decodeErrors;

    Dispatcher(Consumer<? super Problem> problemListener) {
        this.problemListener = problemListener;
    }

    /** An {@link Error} passes through, so that a failed assertion in a listener fails the user's test. */
    void call(String description, @Nullable Message message, Runnable call) {
        if (stopped) {
            return;
        }
        Message outer = current;
        current = message;
        try {
            call.run();
        } catch (Exception e) {
            report(Problem.Kind.LISTENER_FAILED, description + " threw " + e, e);
        } finally {
            current = outer;
        }
    }

    void report(Problem.Kind kind, String message, @Nullable Throwable cause) {
        decodeErrors += kind == Problem.Kind.UNDECODABLE_VALUE ? 1 : 0;
        latestProblems.push(message);
        if (latestProblems.size() > REMEMBERED_PROBLEMS) {
            latestProblems.removeLast();
        }
        try {
            problemListener.accept(new Problem(kind, message, cause));
        } catch (RuntimeException e) {
            LOG.log(Level.ERROR, "The problem listener threw while it was told: " + message, e);
        }
    }

    /** The value of a member, or null once it has been reported as undecodable. An interaction has no owner. */
    <V> @Nullable V decode(Member<V> member, byte[] bytes, @Nullable HlaObject owner, Message message) {
        try {
            return member.codec().decode(bytes);
        } catch (RuntimeException e) {
            String sender =
                    message.sender().map(name -> " from \"" + name + "\"").orElse("");
            report(
                    Problem.Kind.UNDECODABLE_VALUE,
                    "Dropped " + member + " of " + (owner == null ? "an interaction" : owner.name()) + sender + ". "
                            + e.getMessage(),
                    e);
            return null;
        }
    }

    long decodeErrors() {
        return decodeErrors;
    }

    List<String> latestProblems() {
        return List.copyOf(latestProblems);
    }

    Message currentMessage() {
        if (current == null) {
            throw new IllegalStateException("There is a current message only while a subscription's listener runs");
        }
        return current;
    }

    /** Calls no more listeners. */
    void stop() {
        stopped = true;
    }
}
