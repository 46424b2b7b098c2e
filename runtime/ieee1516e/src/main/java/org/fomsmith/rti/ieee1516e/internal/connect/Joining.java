package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.List;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;
import org.fomsmith.runtime.internal.port.HandedModule;

/** How a federate gets into a federation on an RTI, and out of it. */
public interface Joining {
    /** Runs the creation and joining of a federation. */
    default <T> T whileJoining(Duration timeout, Service<T> join) throws RTIexception {
        return join.call();
    }

    /** The modules in the form that this RTI needs. */
    default List<HandedModule> adapt(List<HandedModule> modules) {
        return modules;
    }

    /** Whether a join that failed in this way may succeed on a new connection. */
    default boolean isTransient(RTIexception joinFailure) {
        return false;
    }

    /** Whether a join that failed in this way has found no federation, although the RTI does not say so. */
    default boolean meansNoFederation(RTIexception joinFailure) {
        return false;
    }

    /** Says what becomes of this federate's objects if it crashes. */
    void setAutomaticResign(hla.rti1516e.ResignAction action) throws RTIexception;

    /** Whether resigning with an action that deletes objects reliably deletes them for everyone. */
    default boolean deletesOnResign() {
        return true;
    }

    void disconnect() throws RTIexception;
}
