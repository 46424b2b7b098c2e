package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.TimePolicy;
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

/** One grant to each of two federates in lockstep on Portico, each on a thread of its own. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class GrantBenchmark {
    private static final int GRANTS = 100;

    /** Takes a number of steps, or fewer if the benchmark ends. */
    private interface Advancing {
        void advance(int steps) throws RTIexception;
    }

    /** The Ambassador's run loop, or a plain federate that waits in the one way or the other. */
    @Param({"proxies", "sleeping", "spinning"})
    public String kind = "";

    private final ExecutorService partner = Executors.newSingleThreadExecutor();
    private volatile boolean running = true;
    private @Nullable Advancing measured;
    private @Nullable Future<?> partnersRun;

    @Setup
    public void join() throws RTIexception {
        measured = federate("measured", true);
        Advancing other = federate("partner", false);
        partnersRun = partner.submit(() -> {
            other.advance(Integer.MAX_VALUE);
            return kind;
        });
    }

    private Advancing federate(String name, boolean creates) throws RTIexception {
        if (kind.equals("proxies")) {
            Duration second = Duration.ofSeconds(1);
            Ambassador ambassador = Ambassador.builder(Ground.FOM)
                    .rti(Ieee1516eRti.find())
                    .federation("Grants")
                    .name(name)
                    .timePolicy(TimePolicy.lockstep(second, second, second))
                    .join();
            return steps -> {
                double end = ambassador.time() + steps;
                ambassador.run(Pace.FLAT_OUT, () -> running && ambassador.time() < end);
            };
        }
        PlainFederate plain = new PlainFederate(name, creates);
        plain.enableTime();
        boolean spinning = kind.equals("spinning");
        return steps -> {
            for (int i = 0; i < steps && running; i++) {
                plain.advance(spinning, () -> running);
            }
        };
    }

    @Benchmark
    @OperationsPerInvocation(GRANTS)
    public void grant() throws RTIexception {
        requireNonNull(measured).advance(GRANTS);
    }

    @TearDown
    public void stop() throws InterruptedException, ExecutionException {
        running = false;
        requireNonNull(partnersRun).get();
        partner.shutdown();
    }
}
