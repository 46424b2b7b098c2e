package org.fomsmith.rti.ieee1516e.internal;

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
final class Saves {
    /** The label of one that has not been answered yet. */
    @Nullable
    String save;

    @Nullable
    String restore;

    static boolean isUnderWay(RTIexception refusal) {
        return refusal instanceof SaveInProgress || refusal instanceof RestoreInProgress;
    }

    void decline(RTIambassador rti) throws RTIexception {
        try {
            answer(rti);
        } catch (SaveNotInitiated | FederateHasNotBegunSave | RestoreNotRequested overAlready) {
            // It has been aborted, or has failed at another federate.
        }
    }

    private void answer(RTIambassador rti) throws RTIexception {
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
