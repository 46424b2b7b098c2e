package org.fomsmith.rti.hla.internal.connect;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.Transfers;
import org.fomsmith.rti.hla.internal.callbacks.Evoking;
import org.fomsmith.rti.hla.internal.callbacks.ManagementFormat;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.callbacks.Saving;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.fomsmith.rti.hla.internal.callbacks.Tagging;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.rti.hla.internal.services.Answers;
import org.fomsmith.rti.hla.internal.services.Calls;
import org.fomsmith.rti.hla.internal.services.Declaring;
import org.fomsmith.rti.hla.internal.services.StandardPeers;
import org.fomsmith.rti.hla.internal.services.StandardTimeBounds;
import org.fomsmith.rti.hla.internal.services.TimeBounds;
import org.fomsmith.runtime.internal.port.PeerPort;

/** The strategies for one connection to one make of RTI. Each default is what the standard says. */
public interface Vendor {
    Api api();

    Joining joining();

    Evoking evoking();

    default Saving saving() {
        return Saving.STANDARD;
    }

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

    /** The services for ownership, which answer through the given callbacks. */
    default Transfers transfers(Callbacks.Notices notices) {
        return api().transfers();
    }

    default TimeBounds timeBounds(LogicalTimes times, Roster roster, Answers answers) {
        return new StandardTimeBounds(api(), times, roster, answers);
    }

    default PeerPort peers(Roster roster, TimeBounds bounds, Calls calls, Answers answers) {
        return new StandardPeers(api(), roster, bounds, calls, answers);
    }
}
