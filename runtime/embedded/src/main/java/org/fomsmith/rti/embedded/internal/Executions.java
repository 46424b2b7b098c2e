package org.fomsmith.rti.embedded.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;

/** The federations of one embedded RTI. Its lock is taken before an execution's, never after. */
public final class Executions {
    /** A federate that has just joined, and whether it had to create its federation. */
    record Joined(Federate federate, boolean created) {}

    private final Map<String, Execution> byName = new HashMap<>();

    public Rti connect() {
        return new EmbeddedConnection(this);
    }

    Joined join(Membership membership, boolean create) {
        List<FomModule> modules =
                membership.modules().stream().map(FomModuleReader::read).toList();
        synchronized (this) {
            Execution execution = byName.get(membership.federation());
            boolean created = execution == null;
            if (execution == null) {
                if (!create) {
                    throw membership.noSuchFederation();
                }
                execution = new Execution(modules.stream().anyMatch(FomModule::conveysSender));
            }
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
