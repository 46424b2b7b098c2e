package org.fomsmith.parser.internal.diagnostic;

/** One fault: where it is, what is wrong and what to do about it. */
public record Diagnostic(Severity severity, Code code, Location location, String message) {
    /** Whether a fault stops generation. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static Diagnostic error(Code code, Location location, String message) {
        return new Diagnostic(Severity.ERROR, code, location, message);
    }

    public static Diagnostic warning(Code code, Location location, String message) {
        return new Diagnostic(Severity.WARNING, code, location, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return location + ": " + message + " [" + code.id() + "]";
    }
}
