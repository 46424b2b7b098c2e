package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.FederateHandle;
import org.jspecify.annotations.Nullable;

/** How an RTI tells who has sent a message. Each default is what the standard says. */
public interface Senders {
    Senders STANDARD = new Senders() {};

    /** Whether supplemental information names the sender, given what its own hasProducingFederate() says. */
    default boolean isConveyed(boolean claimed) {
        return claimed;
    }

    /** The name of a federate that the RTI no longer knows, where that can be had. */
    default @Nullable String nameOfResigned(FederateHandle federate) {
        return null;
    }
}
