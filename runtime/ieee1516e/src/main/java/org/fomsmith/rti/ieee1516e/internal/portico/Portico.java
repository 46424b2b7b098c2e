package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.RTIambassador;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Evoking;
import org.fomsmith.rti.ieee1516e.internal.callbacks.ManagementFormat;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Tagging;
import org.fomsmith.rti.ieee1516e.internal.connect.Joining;
import org.fomsmith.rti.ieee1516e.internal.connect.Vendor;
import org.fomsmith.rti.ieee1516e.internal.handles.LogicalTimes;
import org.fomsmith.rti.ieee1516e.internal.services.Answers;
import org.fomsmith.rti.ieee1516e.internal.services.Calls;
import org.fomsmith.rti.ieee1516e.internal.services.Declaring;
import org.fomsmith.rti.ieee1516e.internal.services.TimeBounds;
import org.fomsmith.rti.ieee1516e.internal.services.Transfers;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.rti.RtiException;

/** The strategies for Portico 2.1 and 2.2. It has no saves, so no call is tried again. */
final class Portico implements Vendor {
    private final RTIambassador rti;
    private final PorticoInternals internals;
    private final PorticoDepartures departures;
    private final PorticoOwnershipWire ownership;
    private final PorticoQueue queue;
    private final PorticoDeclaring declaring;
    private final PorticoFederates federates;
    private final boolean inOneJvm;

    private Portico(RTIambassador rti) {
        this.rti = rti;
        this.internals = new PorticoInternals(rti);
        this.federates = internals.federates();
        this.departures = new PorticoDepartures(federates, internals.repository());
        this.ownership = internals.ownershipWire(departures);
        this.queue = internals.queue(ownership);
        this.declaring = new PorticoDeclaring(internals);

        this.inOneJvm = internals.isJvmConnection();
    }

    /** Its result is no subtype, so that the caller loads without the standard API. */
    static Vendor on(RTIambassador rti) {

        return new Portico(rti);
    }

    @Override
    public RTIambassador rti() {
        return rti;
    }

    @Override
    public Joining joining() {
        return new PorticoJoining(rti, internals, queue, declaring, federates, inOneJvm);
    }

    @Override
    public Evoking evoking() {
        return new PorticoEvoking(rti, queue, inOneJvm);
    }

    @Override
    public Declaring declaring() {
        return declaring;
    }

    @Override
    public Tagging tagging() {
        return new PorticoTags(inOneJvm);
    }

    @Override
    public Senders senders() {
        return departures;
    }

    @Override
    public ManagementFormat managementFormat() {
        return new PorticoManagementFormat();
    }

    @Override
    public Transfers transfers(FederateAmbassador callbacks) {
        long claimWindow = inOneJvm ? 0 : internals.responseTimeout().toNanos();
        return new PorticoTransfers(rti, ownership, callbacks, queue::hasNoUntimed, claimWindow);
    }

    @Override
    public TimeBounds timeBounds(LogicalTimes times, Roster roster, Answers answers) {
        return new PorticoTimeBounds(internals, federates, queue, roster, answers);
    }

    @Override
    public PeerPort peers(Roster roster, TimeBounds bounds, Calls calls, Answers answers) {
        return new PorticoPeers(federates, roster, calls);
    }

    @Override
    public void checkHasSaves() {
        throw new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "Portico cannot save or restore a federation: it ignores those services.",
                null);
    }
}
