package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.RTIambassador;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The services for synchronization points. */
public record SyncServices(RTIambassador rti, Calls calls) implements SyncPort {
    @Override
    public void register(String label) {
        calls.run(
                "register the synchronization point",
                label,
                () -> rti.registerFederationSynchronizationPoint(label, new byte[0]));
    }

    @Override
    public void achieve(String label) {
        calls.run("achieve the synchronization point", label, () -> rti.synchronizationPointAchieved(label));
    }
}
