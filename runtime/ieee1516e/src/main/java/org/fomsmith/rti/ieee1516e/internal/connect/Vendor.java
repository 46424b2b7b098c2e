package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.RTIambassador;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Evoking;
import org.fomsmith.rti.ieee1516e.internal.callbacks.ManagementFormat;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Tagging;
import org.fomsmith.rti.ieee1516e.internal.handles.LogicalTimes;
import org.fomsmith.rti.ieee1516e.internal.services.Answers;
import org.fomsmith.rti.ieee1516e.internal.services.Calls;
import org.fomsmith.rti.ieee1516e.internal.services.Declaring;
import org.fomsmith.rti.ieee1516e.internal.services.StandardPeers;
import org.fomsmith.rti.ieee1516e.internal.services.StandardTimeBounds;
import org.fomsmith.rti.ieee1516e.internal.services.StandardTransfers;
import org.fomsmith.rti.ieee1516e.internal.services.TimeBounds;
import org.fomsmith.rti.ieee1516e.internal.services.Transfers;
import org.fomsmith.runtime.internal.port.PeerPort;

/** The strategies for one connection to one make of RTI. Each default is what the standard says. */
public interface Vendor {
    RTIambassador rti();

    Joining joining();

    Evoking evoking();

    /** Refuses by name where the RTI cannot save. */
    default void checkHasSaves() {}

    default Declaring declaring() {
        return Declaring.STANDARD;
    }

    default Tagging tagging() {
        return Tagging.STANDARD;
    }

    default Senders senders() {
        return Senders.STANDARD;
    }

    default ManagementFormat managementFormat() {
        return ManagementFormat.STANDARD;
    }

    /** The services for ownership, which answer to the given ambassador. */
    default Transfers transfers(FederateAmbassador callbacks) {
        return new StandardTransfers(rti());
    }

    default TimeBounds timeBounds(LogicalTimes times, Roster roster, Answers answers) {
        return new StandardTimeBounds(rti(), times, roster, answers);
    }

    default PeerPort peers(Roster roster, TimeBounds bounds, Calls calls, Answers answers) {
        return new StandardPeers(rti(), roster, bounds, calls, answers);
    }
}
