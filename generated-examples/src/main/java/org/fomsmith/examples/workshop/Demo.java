package org.fomsmith.examples.workshop;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fomsmith.examples.queues.Queues;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.TimePolicy;

/** Runs six jobs through the workshop in six hours, with a federate for each station. An argument gives the seconds of transit. */
public final class Demo {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private Demo() {}

    public static void main(String[] args) {
        Duration transit = Duration.ofSeconds(args.length == 0 ? 0 : Long.parseLong(args[0]));
        run(
                        new Plan(1, 6, Duration.ofHours(6), transit),
                        () -> Ambassador.builder(Queues.FOM).federation("Workshop"))
                .forEach(station -> station.trace().forEach(System.out::println));
    }

    /** Plays each station on a thread of its own. */
    public static List<Station> run(Plan plan, Supplier<AmbassadorBuilder> settings) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<CompletableFuture<Station>> playing = IntStream.range(0, Plan.STATIONS.size())
                    .mapToObj(
                            number -> CompletableFuture.supplyAsync(() -> play(plan, number, settings.get()), threads))
                    .toList();
            return playing.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }

    private static Station play(Plan plan, int number, AmbassadorBuilder settings) {
        try (Ambassador ambassador = settings.name(Plan.STATIONS.get(number))
                .timePolicy(TimePolicy.nextEvent(plan.transit()))
                .syncPoints("ready")
                .join()) {
            Station station = new Station(ambassador, plan, number);
            ambassador.awaitPeers(PATIENCE, Plan.STATIONS.toArray(String[]::new));
            ambassador.syncPoint("ready").register().achieveAlways().await(PATIENCE);
            ambassador.runUntil(plan.length(), Pace.FLAT_OUT);
            return station;
        }
    }
}
