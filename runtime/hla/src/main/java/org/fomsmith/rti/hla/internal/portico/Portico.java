package org.fomsmith.rti.hla.internal.portico;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Transfers;
import org.fomsmith.rti.hla.internal.callbacks.Evoking;
import org.fomsmith.rti.hla.internal.callbacks.ManagementFormat;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.callbacks.Saving;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.fomsmith.rti.hla.internal.callbacks.Tagging;
import org.fomsmith.rti.hla.internal.connect.Joining;
import org.fomsmith.rti.hla.internal.connect.Vendor;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.rti.hla.internal.services.Answers;
import org.fomsmith.rti.hla.internal.services.Calls;
import org.fomsmith.rti.hla.internal.services.Declaring;
import org.fomsmith.rti.hla.internal.services.TimeBounds;
import org.fomsmith.runtime.internal.port.PeerPort;

/** The strategies for Portico 2.1 and 2.2. */
final class Portico implements Vendor {
    private final Api api;
    private final PorticoInternals internals;
    private final PorticoDepartures departures;
    private final PorticoOwnershipWire ownership;
    private final PorticoQueue queue;
    private final PorticoDeclaring declaring;
    private final PorticoFederates federates;
    private final PorticoTransfers transfers;
    private final Saving saves;
    private final boolean inOneJvm;

    Portico(Api api) {
        this.api = api;
        this.internals = new PorticoInternals(api.ambassador());
        this.federates = internals.federates();
        this.departures = new PorticoDepartures(api, federates, internals.repository());
        this.ownership = internals.ownershipWire(departures);
        this.queue = internals.queue(ownership, departures);
        this.declaring = new PorticoDeclaring(api.edition(), internals);

        this.inOneJvm = internals.isJvmConnection();
        long claimWindow = inOneJvm ? 0 : internals.responseTimeout().toNanos();
        this.transfers = new PorticoTransfers(api, ownership, queue::hasNoUntimed, claimWindow);
        this.saves = api.edition() == Edition.HLA_13
                ? PorticoSaves.install(internals, queue, transfers, declaring)
                : PorticoSaves.LACKING;
    }

    @Override
    public Api api() {
        return api;
    }

    @Override
    public Joining joining() {
        return new PorticoJoining(api, internals, queue, declaring, federates, inOneJvm);
    }

    @Override
    public Evoking evoking() {
        return new PorticoEvoking(api, queue, inOneJvm);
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
    public Transfers transfers(Callbacks.Notices callbacks) {
        transfers.answerThrough(callbacks);
        return transfers;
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
    public Saving saving() {
        return saves;
    }
}
