package org.fomsmith.runtime;

import org.jspecify.annotations.Nullable;

/** Lets a series of steps go on after one has failed, and keeps the first failure with the others suppressed. */
final class Failures {
    private @Nullable RuntimeException first;

    Failures() {}

    Failures(RuntimeException first) {
        this.first = first;
    }

    /** Runs a step, and tells whether it succeeded. */
    boolean attempt(Runnable step) {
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

    void rethrow() {
        if (first != null) {
            throw first;
        }
    }
}
