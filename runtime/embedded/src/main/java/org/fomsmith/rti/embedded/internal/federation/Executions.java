package org.fomsmith.rti.embedded.internal.federation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SwitchTables;

/** The federations of one embedded RTI. Its lock is taken before an execution's, never after. */
public final class Executions {
    /** A federate that has just joined, and whether it had to create its federation. */
    public record Joined(Seat seat, boolean created) {}

    private final Map<String, Execution> byName = new HashMap<>();

    private final Network network;

    public Executions(Network network) {
        this.network = network;
    }

    /** Sets the fault of the federates of a name, in whichever federations they are. */
    public synchronized void withFederate(String federateName, Execution.Fault fault) {
        boolean found = false;
        for (Execution execution : byName.values()) {
            found |= execution.inflict(federateName, fault);
        }
        if (!found) {
            throw new IllegalArgumentException("No federate is named \"" + federateName + "\"");
        }
    }

    public Joined join(Membership membership, boolean create) {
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
            Seat seat = Seat.join(execution, membership, modules);
            byName.put(membership.federation(), execution);
            return new Joined(seat, created);
        }
    }

    public synchronized boolean destroy(String name) {
        Execution execution = byName.get(name);
        return execution != null && execution.isEmpty() && byName.remove(name, execution);
    }
}
