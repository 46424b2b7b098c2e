package org.fomsmith.bench.federation;

import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.value.RprTimestamp;

/** The vehicles of a {@link Convoy}, owned by a plain federate. */
final class PlainConvoy {
    private final SpatialVariantStruct[] places = {Examples.spatial(1), Examples.spatial(2)};
    private final PlainFederate owner;
    private final List<ObjectInstanceHandle> vehicles;
    private int lap;

    PlainConvoy(PlainFederate owner) throws RTIexception {
        this.owner = owner;
        this.vehicles = owner.register(Convoy.UPDATES_PER_TICK);
    }

    void updateAll() throws RTIexception {
        byte[] tag = (RprTimestamp.of(Instant.now(), false) + "\0").getBytes(StandardCharsets.ISO_8859_1);
        lap ^= 1;
        for (ObjectInstanceHandle vehicle : vehicles) {
            owner.update(vehicle, places[lap], tag);
        }
        owner.poll();
    }
}
