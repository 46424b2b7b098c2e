package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.FederateHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.exceptions.RTIinternalError;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Absorbs the faults of Portico 2.1. The manual's page on RTIs describes each. */
final class Portico extends Vendor {
    static final String NAME = "portico";
    private static final Pattern FEDERATE_OBJECT = Pattern.compile("MOM\\.Federate\\((.*)\\)", Pattern.DOTALL);

    private final PorticoInternals internals;
    private final PorticoDepartures departures = new PorticoDepartures();
    private final PorticoOwnershipWire ownership;
    private final PorticoQueue queue;
    private final boolean inOneJvm;
    private @Nullable Object declaredOn;

    Portico(RTIambassador rti) {
        super(rti);
        this.internals = new PorticoInternals(rti);
        this.ownership = internals.ownershipWire(departures);
        this.queue = internals.queue(ownership);
        this.inOneJvm = internals.isJvmConnection();
    }

    @Override
    <T> T whileJoining(Duration timeout, Service<T> join) throws RTIexception {
        StartLock lock = StartLock.acquire(!inOneJvm, timeout);
        try {
            T joined = join.call();
            if (inOneJvm) {
                internals.copySharedInstances();
            } else {
                PorticoCrashes.watch(internals.connection());
            }
            queue.joined(internals.federateHandle(), internals.timeStatus());
            internals.admitPendingRegulators();
            declaredOn = internals.objectModel();
            return joined;
        } finally {
            lock.release();
        }
    }

    @Override
    boolean isPassing(RTIexception joinFailure) {
        return !inOneJvm && joinFailure instanceof RTIinternalError;
    }

    @Override
    boolean declarationsAdd() {
        return false;
    }

    /** Declarations are keyed by the identity of the object model's classes, and each arrival replaces that model. */
    @Override
    boolean lostDeclarations() {
        Object before = declaredOn;
        declaredOn = internals.objectModel();
        boolean lost = before != null && declaredOn != null && before != declaredOn;
        if (lost) {
            internals.rebindInstances();
        }
        return lost;
    }

    @Override
    boolean keepsReservations() {
        return false;
    }

    /** Each peer deletes only the objects that it has discovered, and could discover the others afterwards. */
    @Override
    boolean deletesOnResign() {
        return false;
    }

    @Override
    boolean discoversDeletedObjects() {
        return true;
    }

    @Override
    Transfers transfers(NullFederateAmbassador callbacks) {
        long claimWindow = inOneJvm ? 0 : internals.responseTimeout().toNanos();
        return new PorticoTransfers(rti, ownership, callbacks, queue::hasNoUntimed, claimWindow);
    }

    @Override
    @Nullable
    String nameOfResigned(FederateHandle federate) {
        return departures.nameOf(federate);
    }

    /** Portico always knows the sender, and its hasProducingFederate() is inverted. */
    @Override
    boolean tellsSender(boolean claimed) {
        return true;
    }

    @Override
    @Nullable
    String fault() {
        return queue.hasOverflowed() ? Backlog.overflow(Backlog.LIMIT_BYTES) : null;
    }

    @Override
    boolean keepsOrderOfEqualTimes() {
        return true;
    }

    @Override
    boolean hasGalt() {
        return false;
    }

    @Override
    long grantBound() {
        double bound = internals.lowestBound();
        return bound == Double.MAX_VALUE ? TimePort.NONE : Nanos.of(bound);
    }

    @Override
    boolean admitsRegulatorsLocally() {
        return true;
    }

    @Override
    boolean hasRegions() {
        return false;
    }

    @Override
    boolean hasStandardManagementObjects() {
        return false;
    }

    @Override
    @Nullable
    String federateNameIn(String instanceName) {
        Matcher name = FEDERATE_OBJECT.matcher(instanceName);
        return name.matches() ? name.group(1) : null;
    }

    @Override
    boolean dropsTimestampsUnlessConstrained() {
        return true;
    }

    @Override
    boolean carriesTimeInTags() {
        return true;
    }

    @Override
    void checkTag(Bytes tag) {
        if (!inOneJvm) {
            PorticoTags.checkForNetwork(tag);
        }
    }

    @Override
    void prepareTimestampOrder(boolean requestsTime) {

        if (!requestsTime) {
            internals.receiveWithoutRequests();
        }
    }

    @Override
    void await(Duration longest) {
        queue.await(longest);
    }

    /** Messages are filtered as they are evoked, so a repair before each one keeps a newcomer from costing any. */
    @Override
    void evoke(Service<?> repair) throws RTIexception {
        if (queue.isEmpty()) {
            return;
        }
        if (inOneJvm) {
            super.evoke(repair);
            return;
        }
        long deadline = System.nanoTime() + LONGEST_POLL.toNanos();
        do {
            repair.call();
        } while (rti.evokeCallback(0) && queue.mayHaveMore() && System.nanoTime() - deadline < 0);
    }

    /** Disconnecting leaves the network channel open, and the peers would go on counting this process as present. */
    @Override
    void disconnect() throws RTIexception {
        try {
            super.disconnect();
        } finally {
            internals.stop();
        }
    }
}
