package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.FederateHandleSet;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.Set;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The services for synchronization points. */
public record SyncServices(RTIambassador rti, Senders federates, Calls calls) implements SyncPort {
    @Override
    public void register(String label, Set<String> members) {
        calls.run("register the synchronization point", label, () -> {
            if (members.isEmpty()) {
                rti.registerFederationSynchronizationPoint(label, new byte[0]);
            } else {
                rti.registerFederationSynchronizationPoint(label, new byte[0], handlesOf(members, label));
            }
        });
    }

    private FederateHandleSet handlesOf(Set<String> names, String label) throws RTIexception {
        FederateHandleSet handles = rti.getFederateHandleSetFactory().create();
        for (String name : names) {
            handles.add(federates.handleOf(rti, name).orElseThrow(() -> Membership.notJoined(name, label)));
        }
        return handles;
    }

    @Override
    public void achieve(String label) {
        calls.run("achieve the synchronization point", label, () -> rti.synchronizationPointAchieved(label));
    }
}
