package org.fomsmith.bench.federation;

import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.value.RprTimestamp;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The updates of {@link UpdateBenchmark}, between two plain federates on Portico. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class PlainUpdateBenchmark {
    private final SpatialVariantStruct[] places = {Examples.spatial(1), Examples.spatial(2)};
    private final PlainFederate owner;
    private final PlainFederate viewer;
    private final List<ObjectInstanceHandle> vehicles;
    private int lap;
    private long sent;

    public PlainUpdateBenchmark() {
        try {
            owner = new PlainFederate("owner", true);
            viewer = new PlainFederate("viewer", false);
            viewer.subscribe();
            vehicles = owner.register(Fleet.UPDATES_PER_TICK);
        } catch (RTIexception e) {
            throw new IllegalStateException(e);
        }
    }

    @Benchmark
    @OperationsPerInvocation(Fleet.UPDATES_PER_TICK)
    public void update() throws RTIexception {
        byte[] tag = (RprTimestamp.of(Instant.now(), false) + "\0").getBytes(StandardCharsets.ISO_8859_1);
        lap ^= 1;
        for (ObjectInstanceHandle vehicle : vehicles) {
            owner.update(vehicle, places[lap], tag);
        }
        sent += vehicles.size();
        owner.poll();
        while (viewer.poll() < sent) {
            Thread.onSpinWait();
        }
    }
}
