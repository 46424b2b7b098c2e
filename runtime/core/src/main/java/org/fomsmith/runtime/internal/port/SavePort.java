package org.fomsmith.runtime.internal.port;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Saving and restoring the federation. From the news that one has begun until the news of its end, the RTI takes no other service.
 */
public interface SavePort {
    enum Kind {
        /** This federate is to save, and to answer. */
        SAVE_NOW,
        SAVED,
        NOT_SAVED,
        RESTORE_BEGUN,
        /** This federate is to check that it can restore, and to answer. The detail is the name of the federate whose state it gets. */
        RESTORE_NOW,
        RESTORED,
        NOT_RESTORED,
        /** This federate's request has not started anything. */
        REFUSED;

        public boolean isEnd() {
            return this == SAVED || this == NOT_SAVED || this == RESTORED || this == NOT_RESTORED;
        }
    }

    /** The detail of a failure is its reason. */
    record News(Kind kind, String label, String detail) {}

    /** An RTI that has no store of its own keeps its state in the folder. */
    void requestSave(String label, Path folder);

    void requestRestore(String label, Path folder);

    /** Whether a poll or a wait has brought news. */
    boolean hasNews();

    @Nullable
    News nextNews();

    /** Looks for news while a save or restore is under way, in place of {@link Rti#poll}. */
    void poll();

    /** Answers that this federate has saved, or can restore. */
    void accept();

    void decline(String reason);

    /** What tells the save under way from others of its label. It is zero where the RTI has nothing of that kind. */
    long saveId();
}
