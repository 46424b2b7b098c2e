package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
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

/** One grant to each of two federates on Portico, each on a thread of its own. They step, or have an event, once a second. */
@State(Scope.Thread)
@Warmup(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class GrantBenchmark {
    private static final int GRANTS = 100;

    /** Takes a number of steps, or fewer if the benchmark ends. */
    private interface Advancing {
        void advance(int steps) throws RTIexception;
    }

    /** The Ambassador's run loop, or a plain federate that waits in the one way or the other, and the kind of time. */
    @Param({"proxies steps", "sleeping steps", "spinning steps", "proxies events", "sleeping events", "spinning events"
    })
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
        boolean byEvents = kind.endsWith("events");
        if (kind.startsWith("proxies")) {
            Duration second = Duration.ofSeconds(1);
            Ambassador ambassador = Ambassador.builder(Ground.FOM)
                    .rti(Ieee1516eRti.find())
                    .federation("Grants")
                    .name(name)
                    .timePolicy(byEvents ? TimePolicy.nextEvent(second) : TimePolicy.lockstep(second, second, second))
                    .join();
            if (byEvents) {
                haveEventEachSecond(ambassador);
            }
            return steps -> {
                double end = ambassador.time() + steps;
                ambassador.run(Pace.FLAT_OUT, () -> running && ambassador.time() < end);
            };
        }
        PlainFederate plain = new PlainFederate(name, creates);
        plain.enableTime();
        boolean spinning = kind.startsWith("spinning");
        return steps -> {
            for (int i = 0; i < steps && running; i++) {
                plain.advance(byEvents, spinning, () -> running);
            }
        };
    }

    private static void haveEventEachSecond(Ambassador ambassador) {
        ambassador.at(ambassador.time() + 1, () -> haveEventEachSecond(ambassador));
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
