package org.fomsmith.runtime.internal.saves;

import java.nio.file.Path;
import java.util.List;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveFile;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** One federate's files, a save in each. What stands in the way is thrown as a {@link SaveException}. */
public record FederateSaves(Path root, Membership membership, ProgramState program, Restorable runtime) {
    /** The folder of all federates' files of one save. */
    Path folderOf(String label) {
        return root.resolve(SaveFile.escape(membership.federation())).resolve(SaveFile.escape(label));
    }

    SaveFile fileOf(String label) {
        return new SaveFile(folderOf(label).resolve(SaveFile.escape(membership.federateName()) + ".federate"));
    }

    private List<String> titleOf(String label) {
        return List.of(membership.federateName(), label, membership.federation());
    }

    /** Writes the pending file of a save. */
    void prepare(String label, long saveId) {
        runtime.anyOwned().filter(owned -> program.isEmpty()).ifPresent(owned -> {
            throw new SaveException("it owns \"" + owned
                    + "\", and has not said how its program's state is saved. Call saves().keep(...)");
        });
        SaveOutput out = new SaveOutput();
        out.writeLong(saveId);
        out.writeAll(titleOf(label), out::writeString);
        program.save(out);
        runtime.save(out);
        fileOf(label).prepare(out.toBytes());
    }

    /** Checks a save, and changes nothing. The result restores it. */
    Runnable check(String label, long saveId) {
        SaveFile file = fileOf(label);
        // A federate that was killed just as the save succeeded has left it in the pending file.
        boolean isPending =
                file.pending().exists() && (!file.exists() || new SaveInput(file.read()).readLong() != saveId);
        SaveFile chosen = isPending ? file.pending() : file;
        SaveInput in = new SaveInput(chosen.read());
        try {
            return check(in, label, saveId);
        } catch (SaveException e) {
            throw new SaveException(chosen.path() + " does not fit: " + e.getMessage(), e);
        }
    }

    private Runnable check(SaveInput in, String label, long saveId) {
        boolean isOfThisSave = in.readLong() == saveId;
        List<String> title = in.readAll(in::readString);
        if (!title.equals(titleOf(label))) {
            throw new SaveException("it is the file of \"%s\" for the save \"%s\" of \"%s\""
                    .formatted(title.get(0), title.get(1), title.get(2)));
        }
        if (!isOfThisSave) {
            throw new SaveException("it is from another save of that label than the RTI's");
        }
        Runnable readProgram = program.check(in);
        Runnable restoreRuntime = runtime.check(in);
        return () -> {
            restoreRuntime.run();
            if (!program.isEmpty()) {
                runtime.cancelTasks();
            }
            readProgram.run();
        };
    }
}
