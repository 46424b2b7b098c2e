package org.fomsmith.parser.internal.diagnostic;

/** Abandons the file or definition at hand. The catcher records the fault and goes on with the next. */
public final class FaultException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    public FaultException(Diagnostic diagnostic) {
        super(diagnostic.code().id(), null, false, false);
        this.diagnostic = diagnostic;
    }

    /** An error. */
    public FaultException(Code code, Location location, String message) {
        this(Diagnostic.error(code, location, message));
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
