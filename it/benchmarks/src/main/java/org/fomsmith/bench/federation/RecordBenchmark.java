package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.recording.Recorder;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.rti.RtiBackend;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The updates of {@link UpdateBenchmark}, with a recorder in the viewer's place. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 700, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 700, timeUnit = TimeUnit.MILLISECONDS)
public class RecordBenchmark {
    @Param({"embedded", "portico"})
    public String rti = "";

    private final Path file = Path.of("benchmark-recording.db");
    private @Nullable Convoy vehicles;
    private @Nullable Recorder recorder;
    private long sent;

    @Setup
    public void join() throws IOException {
        RtiBackend backend = rti.equals("portico") ? Ieee1516eRti.find() : EmbeddedRti.create();
        Function<AmbassadorBuilder, Ambassador> join =
                settings -> settings.rti(backend).federation("Recorded").join();
        Ambassador owner = join.apply(Ambassador.builder(Ground.FOM).name("owner"));
        Files.deleteIfExists(file);
        recorder = Recorder.start(Ground.FOM, file, join);
        vehicles = new Convoy(owner, Convoy.UPDATES_PER_TICK);
    }

    /** In one JVM, a tick takes all that has been sent. */
    @Benchmark
    @OperationsPerInvocation(Convoy.UPDATES_PER_TICK)
    public void update() {
        requireNonNull(vehicles).updateSome();
        requireNonNull(recorder).ambassador().tick();
        sent += Convoy.UPDATES_PER_TICK;
    }

    @TearDown
    public void checkAllWereStored() throws IOException {
        requireNonNull(recorder).close();
        long stored = Recordings.takeUpdateCount(file);
        if (stored < sent) {
            throw new IllegalStateException("Only " + stored + " of " + sent + " updates were stored");
        }
    }
}
