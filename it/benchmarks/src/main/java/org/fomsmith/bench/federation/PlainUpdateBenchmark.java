package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.exceptions.RTIexception;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The updates of {@link UpdateBenchmark}, between two plain federates on Portico. */
@State(Scope.Thread)
@Warmup(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class PlainUpdateBenchmark {
    private @Nullable PlainFederate viewer;
    private @Nullable PlainConvoy vehicles;
    private long sent;

    @Setup
    public void join() throws RTIexception {
        PlainFederate owner = new PlainFederate("owner", true);
        viewer = new PlainFederate("viewer", false);
        viewer.subscribe();
        vehicles = new PlainConvoy(owner);
    }

    @Benchmark
    @OperationsPerInvocation(Convoy.UPDATES_PER_TICK)
    public void update() throws RTIexception {
        requireNonNull(vehicles).updateAll();
        sent += Convoy.UPDATES_PER_TICK;
        while (requireNonNull(viewer).poll() < sent) {
            Thread.onSpinWait();
        }
    }
}
