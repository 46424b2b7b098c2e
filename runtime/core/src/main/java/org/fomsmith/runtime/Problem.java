package org.fomsmith.runtime;

import java.util.Optional;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Something that went wrong outside a call that could throw. It goes to {@link AmbassadorBuilder#onProblem}. */
public final class Problem {
    /** What kind of thing went wrong. More kinds may be added. */
    public enum Kind {
        /** A value could not be decoded, or converted by a mapping between FOMs. That one value was dropped. */
        UNDECODABLE_VALUE,
        /** A listener or a task threw an exception. The others still ran. */
        LISTENER_FAILED,
        /** The running federation lacks an attribute or parameter. It reads as absent, and cannot be set. */
        MISSING_MEMBER,
        /** The owner of some attributes has refused a request for them, and the publication has no {@link Publication#onRefusal} listener. They can be
         * asked for again. */
        ACQUISITION_DENIED,
        /** The federation has held this federate's clock past the policy's stall timeout. It goes on waiting. */
        STALL,
        /** The connection to the RTI is lost. Proxies stay readable and sends fail. Close the Ambassador, and join anew. */
        CONNECTION_LOST,
        /** So many messages wait for the clock that they fill an eighth of the heap. The earliest are delivered before their time. */
        BACKLOG,
        /**
         * A tick could not send something: a value that cannot be encoded, or a call that the RTI refuses. That alone was dropped.
         *
         * @since 1.1
         */
        NOT_SENT,
        /**
         * A timestamped message came later than the time policy promises, or {@code sendAt} was given a time that it could not meet. The message was
         * delivered or sent all the same. This is only logged, unless the policy
         * says {@link TimePolicy#withLateMessagesAsProblems}.
         *
         * @since 1.1
         */
        LATE_MESSAGE,
        /**
         * An object's first update has gone out without a required attribute. This is only logged, unless the builder says
         * {@link AmbassadorBuilder#enforceRequiredMembers}.
         *
         * @since 1.1
         */
        INCOMPLETE_OBJECT
    }

    private final Kind kind;
    private final String message;
    private final @Nullable Throwable cause;

    Problem(Kind kind, String message, @Nullable Throwable cause) {
        this.kind = kind;
        this.message = message;
        this.cause = cause;
    }

    /** Tells one kind of problem from another without reading the message. */
    public Kind kind() {
        return kind;
    }

    /** What happened, with the names of the member and object that it happened to. */
    public String message() {
        return message;
    }

    /** The exception behind it, if there was one. */
    public Optional<Throwable> cause() {
        return Optional.ofNullable(cause);
    }

    /**
     * The bytes that could not be decoded, if that is what happened.
     *
     * @since 1.1
     */
    public Optional<Bytes> bytes() {
        return cause instanceof DecodeException undecodable ? Optional.of(undecodable.bytes()) : Optional.empty();
    }

    @Override
    public String toString() {
        return message;
    }
}
