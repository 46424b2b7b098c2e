package org.fomsmith.runtime.rti;

/** The RTI refused a service, or could not be reached. */
public final class RtiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Says what could not be done, and why. */
    public RtiException(String message) {
        super(message);
    }

    /** Says what could not be done, and keeps the RTI's own exception. */
    public RtiException(String message, Throwable cause) {
        super(message, cause);
    }
}
