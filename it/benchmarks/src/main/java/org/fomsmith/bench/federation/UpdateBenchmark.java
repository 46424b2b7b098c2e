package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.rti.RtiBackend;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One update of Spatial, from the owner's setter to the viewer's listener, on one thread. */
@State(Scope.Thread)
@Warmup(iterations = 9, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class UpdateBenchmark {
    /** The RTI or "shuffled" for the embedded one in a random order, and the number of vehicles. */
    @Param({"embedded 1000", "embedded 10000", "embedded 100000", "shuffled 10000", "shuffled 100000", "portico 1000"})
    public String setting = "";

    private @Nullable Fleet fleet;

    @Setup
    public void join() {
        RtiBackend rti = setting.startsWith("portico") ? Ieee1516eRti.find() : EmbeddedRti.create();
        fleet = new Fleet(rti, InstantSource.system(), Integer.parseInt(setting.substring(setting.indexOf(' ') + 1)));
        fleet.reflect();
        if (setting.startsWith("shuffled")) {
            fleet.shuffle();
        }
    }

    @Benchmark
    @OperationsPerInvocation(Convoy.UPDATES_PER_TICK)
    public void update() {
        requireNonNull(fleet).updateSome();
    }
}
