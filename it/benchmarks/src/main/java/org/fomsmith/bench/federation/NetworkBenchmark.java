package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.exceptions.RTIexception;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.fomsmith.runtime.Ambassador;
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

/** One update of Spatial between two Portico processes on loopback. The owner stays at most three thousand updates ahead of the viewer. */
@State(Scope.Thread)
@Warmup(iterations = 18, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
public class NetworkBenchmark {
    private static final int BATCHES_AHEAD = 2;

    private interface Sending {
        void sendBatch() throws RTIexception;
    }

    /** Both federates are of one kind. */
    @Param({"proxies", "plain"})
    public String kind = "";

    private @Nullable Process viewer;
    private @Nullable Sending owner;

    @Setup
    public void join() throws IOException, RTIexception {
        Loopback.connectOverTcp();
        if (kind.equals("plain")) {
            PlainFederate plain = new PlainFederate("owner", true);
            startViewer();
            PlainConvoy vehicles = new PlainConvoy(plain);
            // A convoy sends its first values as it is made.
            vehicles.updateAll();
            owner = vehicles::updateAll;
        } else {
            Ambassador ambassador = Loopback.join("owner");
            startViewer();
            owner = new Convoy(ambassador, Convoy.UPDATES_PER_TICK)::updateSome;
        }
        for (int sent = 1; sent < BATCHES_AHEAD; sent++) {
            owner.sendBatch();
        }
    }

    private void startViewer() throws IOException {
        viewer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms1g",
                        "-Djava.net.preferIPv4Stack=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RemoteViewer.class.getName(),
                        kind)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        awaitViewer();
    }

    private void awaitViewer() throws IOException {
        BufferedReader lines = requireNonNull(viewer).inputReader();
        for (String line = lines.readLine(); !RemoteViewer.SIGNAL.equals(line); line = lines.readLine()) {
            if (line == null) {
                throw new IOException("The viewer has ended");
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(Convoy.UPDATES_PER_TICK)
    public void update() throws IOException, RTIexception {
        requireNonNull(owner).sendBatch();
        awaitViewer();
    }

    @TearDown
    public void stop() throws InterruptedException {
        requireNonNull(viewer).destroyForcibly().waitFor();
    }
}
