package org.fomsmith.rti.ieee1516e.internal.callbacks;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.FederateHasNotBegunSave;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.exceptions.RestoreInProgress;
import hla.rti1516e.exceptions.RestoreNotRequested;
import hla.rti1516e.exceptions.SaveInProgress;
import hla.rti1516e.exceptions.SaveNotInitiated;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** Declines the saves and restores that others start. Each holds up the whole federation until every member has answered. */
public final class Saves {
    private final RTIambassador rti;

    /** The label of one that has not been answered yet. */
    private @Nullable String save;

    private @Nullable String restore;

    public Saves(RTIambassador rti) {
        this.rti = rti;
    }

    void noteSave(String label) {
        save = label;
    }

    void noteRestore(String label) {
        restore = label;
    }

    public static boolean isUnderWay(RTIexception refusal) {
        return refusal instanceof SaveInProgress || refusal instanceof RestoreInProgress;
    }

    public void decline() throws RTIexception {
        try {
            answer();
        } catch (SaveNotInitiated | FederateHasNotBegunSave | RestoreNotRequested overAlready) {
            // It has been aborted, or has failed at another federate.
        }
    }

    private void answer() throws RTIexception {
        if (save != null) {
            LOG.log(Level.WARNING, "The federation's save \"" + save + "\" fails, as this federate cannot be saved");
            save = null;
            rti.federateSaveBegun();
            rti.federateSaveNotComplete();
        }
        if (restore != null) {
            LOG.log(
                    Level.WARNING,
                    "The federation's restore \"" + restore + "\" fails, as this federate cannot be restored");
            restore = null;
            rti.federateRestoreNotComplete();
        }
    }
}
