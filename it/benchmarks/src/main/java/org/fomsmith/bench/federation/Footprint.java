package org.fomsmith.bench.federation;

import java.time.Duration;
import java.time.Instant;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.VirtualClock;

/** How much heap a viewer keeps for each vehicle, with the embedded RTI's own note that the viewer knows it. */
public final class Footprint {
    private static final int VEHICLES = 100_000;

    private Footprint() {}

    public static double bytesPerEntity() {
        VirtualClock clock = new VirtualClock(Instant.EPOCH);
        try (Fleet fleet = new Fleet(EmbeddedRti.create(clock), clock, VEHICLES)) {
            long before = Heap.used();
            fleet.reflect();
            // The first retry finds nothing missing, and ends.
            clock.advance(Duration.ofSeconds(2));
            fleet.tickViewer();
            return (double) (Heap.used() - before) / VEHICLES;
        }
    }
}
