package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.connect.Joining;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;

/** Joins one federate at a time, and mends what Portico leaves wrong after a join. */
record PorticoJoining(
        Api api,
        PorticoInternals internals,
        PorticoQueue queue,
        PorticoDeclaring declaring,
        PorticoFederates federates,
        boolean inOneJvm)
        implements Joining {
    @Override
    public <T> T whileJoining(Duration timeout, Service<T> join) throws Refusal {
        StartLock lock = StartLock.acquire(!inOneJvm, timeout);
        try {
            T joined = join.call();
            checkEditions();
            if (inOneJvm) {
                internals.copySharedInstances();
            } else {
                PorticoCrashes.watch(internals.connection());
            }
            queue.joined(internals.federateHandle(), internals.timeStatus());
            federates.admitPendingRegulators();
            declaring.noteJoined();
            return joined;
        } finally {
            lock.release();
        }
    }

    @Override
    public List<HandedModule> adapt(List<HandedModule> modules) {
        return RootMembers.moveDown(modules);
    }

    @Override
    public boolean isTransient(Refusal joinFailure) {
        return !inOneJvm && joinFailure.is(Refusal.Kind.INTERNAL_ERROR);
    }

    /** Between processes it merges the federation's FOM with the joiner's before it looks whether there is one. With neither, it takes the first of an empty list. */
    @Override
    public boolean meansNoFederation(Refusal joinFailure) {
        return !inOneJvm && joinFailure.original().getCause() instanceof IndexOutOfBoundsException;
    }

    /** Portico lacks the service, and always deletes the objects of a federate that has crashed. */
    @Override
    public void setAutomaticResign(ResignAction action) {
        if (!inOneJvm && action == ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "Portico deletes the objects of a federate that crashes, whatever its resign action.");
        }
    }

    /** Each peer deletes only the objects that it has discovered, and could discover the others afterwards. */
    @Override
    public boolean deletesOnResign() {
        return false;
    }

    /** Disconnecting leaves the network channel open, and the peers would go on counting this process as present. */
    @Override
    public void disconnect() throws Refusal {
        try {
            api.federation().disconnect();
        } finally {
            internals.stop();
        }
    }

    /** Portico's management objects of HLA 1.3 fail on the classes of the later edition, and the joiner would never learn of its peers. */
    private void checkEditions() throws Refusal {
        if (api.edition() == Edition.HLA_13 && internals.managesAnotherEdition()) {
            api.federation().resign(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES);
            throw new RtiException(
                    "Through HLA 1.3, Portico cannot join a federation that was created through IEEE 1516e. Let a federate on HLA 1.3 create it.");
        }
    }
}
