package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.FederateHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.NameNotFound;
import hla.rti1516e.exceptions.RTIexception;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How an RTI tells who has sent a message, and which federate has which name. Each default is what the standard says. */
public interface Senders {
    Senders STANDARD = new Senders() {};

    /** Whether supplemental information names the sender, given what its own hasProducingFederate() says. */
    default boolean isConveyed(boolean claimed) {
        return claimed;
    }

    /** Who has registered an object whose discovery does not say so, where that can be had. */
    default @Nullable FederateHandle registrarOf(ObjectInstanceHandle object) {
        return null;
    }

    /** The name of a federate that the RTI no longer knows, where that can be had. */
    default @Nullable String nameOfResigned(FederateHandle federate) {
        return null;
    }

    /** It is empty where no federate of that name has joined. */
    default Optional<FederateHandle> handleOf(RTIambassador rti, String name) throws RTIexception {
        try {
            return Optional.of(rti.getFederateHandle(name));
        } catch (NameNotFound absent) {
            return Optional.empty();
        }
    }

    /** Whether a synchronization point for some federates also takes in the one that registers it. */
    default boolean includesRegistrar() {
        return false;
    }
}
