package org.fomsmith.rti.embedded.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveFile;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Saves and restores one federation. Its own state is written, or replaced, at the moment at which the last federate accepts. */
final class SaveServices {
    private static final String FILE = "embedded.rti";

    private final Execution execution;
    private @Nullable SaveRound round;
    /** The snapshot of the restore that is under way, once it has been checked. */
    private @Nullable SnapshotReader snapshot;

    SaveServices(Execution execution) {
        this.execution = execution;
    }

    @Nullable
    SaveRound round() {
        return round;
    }

    void checkNoneIsUnderWay(String refused) {
        if (round != null) {
            throw new RtiException(
                    RtiException.Reason.UNAVAILABLE, refused + " while a save or a restore is under way", null);
        }
    }

    /** The result is why it is refused, if it is. */
    Optional<String> request(boolean isRestore, String label, Path folder) {
        if (round != null) {
            return Optional.of("another federate's request, for \"" + round.label() + "\", is under way");
        }
        SaveFile file = new SaveFile(folder.resolve(FILE));
        try {
            snapshot = isRestore ? new SnapshotReader(execution, file) : null;
        } catch (SaveException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        round = new SaveRound(
                isRestore,
                label,
                file,
                snapshot != null ? snapshot.id() : UUID.randomUUID().getLeastSignificantBits());
        execution.noteChange();
        return Optional.empty();
    }

    void accept(SaveRound answered, Federate federate) {
        if (!answered.equals(round) || answered.noteAccepted(federate) < execution.federates.size()) {
            return;
        }
        try {
            if (snapshot != null) {
                snapshot.restore(answered);
            } else {
                answered.file().prepare(new SnapshotWriter(execution, answered).write());
                answered.file().commit();
            }
            end(answered, answered.isRestore() ? SavePort.Kind.RESTORED : SavePort.Kind.SAVED, "");
        } catch (SaveException e) {
            fail("the RTI " + e.getMessage());
        }
    }

    /** Makes the one that is under way fail, if there is one. */
    void fail(String reason) {
        if (round != null) {
            end(round, round.isRestore() ? SavePort.Kind.NOT_RESTORED : SavePort.Kind.NOT_SAVED, reason);
        }
    }

    private void end(SaveRound ended, SavePort.Kind kind, String reason) {
        round = null;
        snapshot = null;
        execution.federates.forEach(federate -> federate.saves().tell(new SavePort.News(kind, ended.label(), reason)));
        execution.noteChange();
    }
}
