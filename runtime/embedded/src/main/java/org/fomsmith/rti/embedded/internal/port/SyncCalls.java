package org.fomsmith.rti.embedded.internal.port;

import java.util.Set;
import org.fomsmith.rti.embedded.internal.federation.Seat;
import org.fomsmith.runtime.internal.port.SyncPort;

/** One federate's services for synchronization points. */
record SyncCalls(Seat seat) implements SyncPort {
    @Override
    public void register(String label, Set<String> members) {
        seat.run(() -> seat.execution().syncPoints().register(seat.federate(), label, members));
    }

    @Override
    public void achieve(String label) {
        seat.run(() -> seat.execution().syncPoints().achieve(seat.federate(), label));
    }
}
