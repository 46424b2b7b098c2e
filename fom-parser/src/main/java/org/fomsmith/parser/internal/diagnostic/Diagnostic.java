package org.fomsmith.parser.internal.diagnostic;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One fault: where it is, what is wrong and what to do about it. */
public final class Diagnostic {
    /** Whether a fault stops generation. */
    public enum Severity {
        ERROR,
        WARNING
    }

    private record Fault(Severity severity, Code code, Location location, String cause) {}

    private final Fault fault;
    private final Supplier<String> advice;

    public Diagnostic(Severity severity, Code code, Location location, String message) {
        this(new Fault(severity, code, location, message), () -> "");
    }

    private Diagnostic(Fault fault, Supplier<String> advice) {
        this.fault = fault;
        this.advice = advice;
    }

    public static Diagnostic error(Code code, Location location, String message) {
        return new Diagnostic(Severity.ERROR, code, location, message);
    }

    public static Diagnostic warning(Code code, Location location, String message) {
        return new Diagnostic(Severity.WARNING, code, location, message);
    }

    /** With more text, which is worked out only if it is shown. A suggestion compares a name with all others. */
    public Diagnostic followedBy(Supplier<String> more) {
        return new Diagnostic(fault, () -> advice.get() + more.get());
    }

    public Diagnostic asWarning() {
        return new Diagnostic(new Fault(Severity.WARNING, code(), location(), fault.cause()), advice);
    }

    public Severity severity() {
        return fault.severity();
    }

    public Code code() {
        return fault.code();
    }

    public Location location() {
        return fault.location();
    }

    public String message() {
        return fault.cause() + advice.get();
    }

    public boolean isError() {
        return severity() == Severity.ERROR;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagnostic that && fault.equals(that.fault);
    }

    @Override
    public int hashCode() {
        return fault.hashCode();
    }

    @Override
    public String toString() {
        return location() + ": " + message() + " [" + code().id() + "]";
    }
}
