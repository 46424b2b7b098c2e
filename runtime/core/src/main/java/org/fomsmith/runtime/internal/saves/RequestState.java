package org.fomsmith.runtime.internal.saves;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This federate's request for a save or a restore. */
public final class RequestState {
    private final boolean isRestore;
    private final String label;
    private boolean over;
    private @Nullable String failure;

    RequestState(boolean isRestore, String label) {
        this.isRestore = isRestore;
        this.label = label;
    }

    boolean isRestore() {
        return isRestore;
    }

    public String label() {
        return label;
    }

    public boolean isDone() {
        return over;
    }

    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** The reason is null for a success. */
    void end(@Nullable String reason) {
        over = true;
        failure = reason == null ? null : describe(isRestore, label) + " has failed: " + reason;
    }

    static String describe(boolean isRestore, String label) {
        return (isRestore ? "The restore of \"" : "The save \"") + label + "\"";
    }

    @Override
    public String toString() {
        return (isRestore ? "the restore of \"" : "the save \"") + label + "\"";
    }
}
