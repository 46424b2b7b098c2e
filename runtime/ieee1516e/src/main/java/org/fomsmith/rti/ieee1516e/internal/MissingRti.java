package org.fomsmith.rti.ieee1516e.internal;

import org.fomsmith.runtime.rti.RtiException;

/** Tells the user what to put where when there is no RTI. */
final class MissingRti {
    private MissingRti() {}

    static RtiException exception() {
        return new RtiException("""
                No IEEE 1516e RTI is on the class path. Add your RTI's jar to the class path that java starts with:
                  Portico     $RTI_HOME/lib/portico.jar
                  Pitch pRTI  $PRTI1516E_HOME/lib/prti1516e.jar
                  MAK RTI     $MAK_RTIDIR/lib/hla.jar
                To run inside one JVM instead, depend on org.fomsmith:fomsmith-rti-embedded and set -Dfomsmith.rti=embedded.""");
    }
}
