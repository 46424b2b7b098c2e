package org.fomsmith.runtime.rti;

import org.jspecify.annotations.Nullable;

/** The RTI refused a service, could not be reached, or kept a federate waiting too long. */
public final class RtiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why a service failed. More reasons may be added. */
    public enum Reason {
        /** The request is wrong, and would be refused again. */
        REFUSED,
        /** The RTI or the federation is not there now, but may be later. */
        UNAVAILABLE,
        /** This RTI does not have the service. */
        UNSUPPORTED,
        /** A wait ended at its timeout. */
        TIMED_OUT,
        /** The thread was interrupted while it waited, and is still marked so. */
        INTERRUPTED,
        /** The federate is no longer in the federation. Close it, and join with a new Ambassador. */
        CONNECTION_LOST
    }

    private final Reason reason;

    /** A refusal, which says what could not be done, and why. */
    public RtiException(String message) {
        this(Reason.REFUSED, message, null);
    }

    /** A refusal that keeps the RTI's own exception. */
    public RtiException(String message, Throwable cause) {
        this(Reason.REFUSED, message, cause);
    }

    /** A failure for any reason, with the RTI's own exception if there is one. */
    public RtiException(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** Tells one kind of failure from another without reading the message. */
    public Reason reason() {
        return reason;
    }
}
