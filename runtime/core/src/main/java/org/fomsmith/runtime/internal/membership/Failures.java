package org.fomsmith.runtime.internal.membership;

import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Lets a series of steps go on after one has failed, and keeps the first failure with the others suppressed. */
public final class Failures {
    private @Nullable RuntimeException first;

    public Failures() {}

    public Failures(RuntimeException first) {
        this.first = first;
    }

    /** Runs a step, and tells whether it succeeded. */
    public boolean attempt(Runnable step) {
        try {
            step.run();
            return true;
        } catch (RuntimeException e) {
            if (first == null) {
                first = e;
            } else if (!first.equals(e)) {
                first.addSuppressed(e);
            }
            return false;
        }
    }

    public void rethrow() {
        if (first != null) {
            throw first;
        }
    }

    /** What fails once the connection is lost cannot be helped, and is no failure of closing. */
    public void rethrowUnlessLost() {
        if (!(first instanceof RtiException e && e.reason() == RtiException.Reason.CONNECTION_LOST)) {
            rethrow();
        }
    }
}
