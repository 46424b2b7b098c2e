package org.fomsmith.runtime.internal.store;

/** Why a state cannot be saved, or a saved one cannot be restored. Nothing has changed. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SaveException(String reason) {
        super(reason);
    }

    public SaveException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
