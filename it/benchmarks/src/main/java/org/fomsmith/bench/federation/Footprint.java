package org.fomsmith.bench.federation;

import java.time.Duration;
import java.time.Instant;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.VirtualClock;

/** How much heap a viewer keeps for each vehicle, with the embedded RTI's own note that the viewer knows it. */
public final class Footprint {
    private static final int VEHICLES = 100_000;

    private Footprint() {}

    /** A viewer that draws has read each vehicle's motion. */
    public static double bytesPerEntity(boolean draws) {
        VirtualClock clock = new VirtualClock(Instant.EPOCH);
        try (Fleet fleet = new Fleet(EmbeddedRti.create(clock), clock, VEHICLES)) {
            long before = Heap.used();
            fleet.reflect();
            // The first retry finds nothing missing, and ends.
            clock.advance(Duration.ofSeconds(2));
            fleet.tickViewer();
            if (draws) {
                fleet.draw();
            }
            return (double) (Heap.used() - before) / VEHICLES;
        }
    }
}
