package org.fomsmith.rti.ieee1516e.internal.portico;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.exceptions.RTIinternalError;
import java.time.Duration;
import java.util.List;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;
import org.fomsmith.rti.ieee1516e.internal.connect.Joining;
import org.fomsmith.runtime.internal.port.HandedModule;

/** Joins one federate at a time, and mends what Portico leaves wrong after a join. */
record PorticoJoining(
        RTIambassador rti,
        PorticoInternals internals,
        PorticoQueue queue,
        PorticoDeclaring declaring,
        PorticoFederates federates,
        boolean inOneJvm)
        implements Joining {
    @Override
    public <T> T whileJoining(Duration timeout, Service<T> join) throws RTIexception {
        StartLock lock = StartLock.acquire(!inOneJvm, timeout);
        try {
            T joined = join.call();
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
    public boolean isTransient(RTIexception joinFailure) {
        return !inOneJvm && joinFailure instanceof RTIinternalError;
    }

    /** Between processes it merges the federation's FOM with the joiner's before it looks whether there is one. With neither, it takes the first of an empty list. */
    @Override
    public boolean meansNoFederation(RTIexception joinFailure) {
        return !inOneJvm && joinFailure.getCause() instanceof IndexOutOfBoundsException;
    }

    /** Portico lacks the service, and always deletes the objects of a federate that has crashed. */
    @Override
    public void setAutomaticResign(hla.rti1516e.ResignAction action) {
        if (!inOneJvm && action == hla.rti1516e.ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES) {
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
    public void disconnect() throws RTIexception {
        try {
            rti.disconnect();
        } finally {
            internals.stop();
        }
    }
}
