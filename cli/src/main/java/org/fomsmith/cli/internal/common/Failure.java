package org.fomsmith.cli.internal.common;

import java.util.function.Supplier;

/** Ends a command with a message and an exit status. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public Failure(String message, int status) {
        super(message);
        this.status = status;
    }

    /** Makes a call that refuses the user's argument with an IllegalArgumentException. */
    public static <T> T onArgument(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), Exit.WRONG_CALL);
        }
    }

    public int status() {
        return status;
    }
}
