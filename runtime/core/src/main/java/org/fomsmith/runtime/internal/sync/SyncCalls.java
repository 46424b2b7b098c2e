package org.fomsmith.runtime.internal.sync;

import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.SyncPort;

/** Makes the calls for synchronization points, for as long as the federate is a member. */
public final class SyncCalls implements SyncPort {
    private final Federation federation;

    public SyncCalls(Federation federation) {
        this.federation = federation;
    }

    @Override
    public void register(String label) {
        federation.rti().syncPoints().register(label);
    }

    @Override
    public void achieve(String label) {
        federation.rti().syncPoints().achieve(label);
    }
}
