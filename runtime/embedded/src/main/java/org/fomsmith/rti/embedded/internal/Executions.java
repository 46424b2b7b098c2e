package org.fomsmith.rti.embedded.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.SwitchTables;

/** The federations of one embedded RTI. Its lock is taken before an execution's, never after. */
public final class Executions {
    /** A federate that has just joined, and whether it had to create its federation. */
    record Joined(Federate federate, boolean created) {}

    private final Map<String, Execution> byName = new HashMap<>();

    private final Network network;

    /** What a test can do to a federate. */
    public enum Fault {
        NONE,
        SILENCE,
        CRASH
    }

    public Executions(Network network) {
        this.network = network;
    }

    /** Sets the fault of the federates of a name, in whichever federations they are. */
    public synchronized void withFederate(String federateName, Fault fault) {
        boolean found = false;
        for (Execution execution : byName.values()) {
            found |= execution.inflict(federateName, fault);
        }
        if (!found) {
            throw new IllegalArgumentException("No federate is named \"" + federateName + "\"");
        }
    }

    public Rti connect() {
        return new EmbeddedConnection(this);
    }

    Joined join(Membership membership, boolean create) {
        synchronized (this) {
            Execution execution = byName.get(membership.federation());
            boolean created = execution == null;
            if (execution == null) {
                if (!create) {
                    throw membership.noSuchFederation();
                }
                execution = new Execution(network, membership.timeUnit());
            }
            List<HandedModule> modules = created
                    ? SwitchTables.forCreating(membership.modules())
                    : SwitchTables.forJoining(membership.modules());
            Federate federate = execution.join(membership, modules);
            byName.put(membership.federation(), execution);
            return new Joined(federate, created);
        }
    }

    synchronized boolean destroy(String name) {
        Execution execution = byName.get(name);
        return execution != null && execution.isEmpty() && byName.remove(name, execution);
    }
}
