package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A tick in which nothing arrives. The clock moves a nanosecond a tick, so that every object has a timeout running and none is due. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class IdleBenchmark {
    @Param({"1000", "100000"})
    public int entities;

    private long nanos;
    private @Nullable Fleet fleet;

    @Setup
    public void join() {
        fleet = new Fleet(EmbeddedRti.create(), () -> Instant.ofEpochSecond(0, nanos++), entities);
        fleet.reflect();
    }

    @Benchmark
    public void tick() {
        requireNonNull(fleet).tickViewer();
    }
}
