package org.fomsmith.rti.hla.internal.connect;

import java.time.Duration;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.ResignAction;

/** How a federate gets into a federation on an RTI, and out of it. */
public interface Joining {
    /** Runs the creation and joining of a federation. */
    default <T> T whileJoining(Duration timeout, Service<T> join) throws Refusal {
        return join.call();
    }

    /** The modules in the form that this RTI needs. */
    default List<HandedModule> adapt(List<HandedModule> modules) {
        return modules;
    }

    /** Whether a join that failed in this way may succeed on a new connection. */
    default boolean isTransient(Refusal joinFailure) {
        return false;
    }

    /** Whether a join that failed in this way has found no federation, although the RTI does not say so. */
    default boolean meansNoFederation(Refusal joinFailure) {
        return false;
    }

    /** Says what becomes of this federate's objects if it crashes. */
    void setAutomaticResign(ResignAction action) throws Refusal;

    /** Whether resigning with an action that deletes objects reliably deletes them for everyone. */
    default boolean deletesOnResign() {
        return true;
    }

    void disconnect() throws Refusal;
}
