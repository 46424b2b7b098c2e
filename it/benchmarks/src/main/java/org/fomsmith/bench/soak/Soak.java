package org.fomsmith.bench.soak;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Queue;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.federation.Heap;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;

/**
 * Sends a number of updates while objects and federates come and go, one value in a thousand is malformed, a listener throws, and one
 * federate never ticks. Beside that, objects change owner, regions move and recorders run. It prints what it counted, and fails if anything is lost, doubled, kept or logged too often.
 */
public final class Soak {
    private static final String FEDERATION = "Soak";
    private static final int VEHICLES = 1000;
    private static final int REPLACED_PER_ROUND = 10;
    private static final int ROUNDS_PER_VISITOR = 25;
    private static final long MOST_GROWTH = 1 << 20;
    private static final int MOST_LOG_LINES = 40;

    private final VirtualClock clock = new VirtualClock(Instant.EPOCH);
    private final EmbeddedRti rti = EmbeddedRti.create(clock);
    private final Ambassador owner = join("owner");
    private final Ambassador viewer = join("viewer");
    private final Auditor auditor = new Auditor(viewer);
    private final Vandal vandal = new Vandal(rti, FEDERATION);
    private final Publication<GroundVehicle.Updater> publication = owner.publish(GroundVehicle.CLASS);
    private final InteractionPublication<Report> reports = owner.publish(Report.CLASS);
    private final Queue<GroundVehicle.Updater> vehicles = new ArrayDeque<>();
    private final Relay relay = new Relay(join("first runner"), join("second runner"));
    private final Patrol patrol = new Patrol(join("posts"), join("patrol"));
    private final Tapes tapes =
            new Tapes(settings -> settings.rti(rti).federation(FEDERATION).join());
    private Ambassador visitor = join("visitor");
    private long rounds;
    private long updates;
    private long deletions;

    private Soak() {}

    public static void main(String[] args) throws IOException {
        Logger log = Logger.getLogger("org.fomsmith");
        List<String> lines = new ArrayList<>();
        log.setUseParentHandlers(false);
        log.addHandler(new Handler() {
            @Override
            public void publish(LogRecord record) {
                lines.add(record.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        long start = System.nanoTime();
        new Soak().run(Long.parseLong(args[0]));
        System.out.println(lines.size() + " lines in the log " + log.getName());
        Check.that(
                lines.size()
                        <= MOST_LOG_LINES
                                + (System.nanoTime() - start)
                                        / Duration.ofSeconds(5).toNanos(),
                "The log floods: " + lines);
        Check.that(
                lines.stream().anyMatch(line -> line.startsWith("\"sleeper\" is thrown out")),
                "The sleeper's backlog was not announced");
    }

    private void run(long total) throws IOException {
        Ambassador sleeper = join("sleeper");
        sleeper.subscribe(GroundVehicle.CLASS);
        sleeper.tick();
        viewer.tick();

        LongSummaryStatistics heap = new LongSummaryStatistics();
        for (int tenth = 1; tenth <= 10; tenth++) {
            while (updates < total * tenth / 10) {
                round();
            }
            // By then the sleeper's backlog has come and gone, and every table has its size.
            if (tenth > 2) {
                heap.accept(Heap.used());
            }
        }
        sleeper.tick();
        System.out.printf(
                Locale.ROOT,
                "%d updates, %d deletions, %d visitors, %d hand-overs, %d moves of a view, %d updates recorded; heap from %.1f to %.1f MiB%n",
                updates,
                deletions,
                rounds / ROUNDS_PER_VISITOR,
                relay.handOvers(),
                patrol.moves(),
                tapes.stored(),
                heap.getMin() / 1048576.0,
                heap.getMax() / 1048576.0);
        Check.that(auditor.faults == 0, auditor.faults + " messages came out of turn");
        Check.that(
                List.of(auditor.updates, auditor.reports, auditor.removals).equals(List.of(updates, rounds, deletions)),
                "Messages were lost or doubled");
        Check.that(heap.getMax() - heap.getMin() < MOST_GROWTH, "The heap grows");
        Check.that(!sleeper.isConnected(), "The sleeper was kept");
        List.of(sleeper, visitor, viewer, owner).forEach(Ambassador::close);
    }

    private void round() throws IOException {
        rounds++;
        while (vehicles.size() < VEHICLES) {
            vehicles.add(publication.register());
        }
        SpatialVariantStruct place = Examples.spatial((int) rounds);
        for (GroundVehicle.Updater vehicle : vehicles) {
            vehicle.setSerial(vehicle.getSerial(0) + 1);
            vehicle.setSpatial(place);
            updates++;
        }
        for (int i = 0; i < REPLACED_PER_ROUND; i++) {
            vehicles.remove().delete();
            deletions++;
        }
        reports.send(Report.builder().setSerial(rounds).build());
        vandal.strike();
        if (rounds % ROUNDS_PER_VISITOR == 0) {
            visitor.close();
            visitor = settings("visitor " + rounds).onProblem(problem -> {}).join();
            visitor.subscribe(GroundVehicle.CLASS);
            visitor.publish(GroundVehicle.CLASS, GroundVehicle.FLAG1).register();
        }
        clock.advance(Duration.ofMillis(20));
        List.of(owner, viewer, visitor).forEach(Ambassador::tick);
        relay.round();
        patrol.round();
        tapes.round(rounds, updates);
    }

    private Ambassador join(String name) {
        return settings(name).join();
    }

    private AmbassadorBuilder settings(String name) {
        return Ambassador.builder(Ground.FOM).rti(rti).federation(FEDERATION).name(name);
    }
}
