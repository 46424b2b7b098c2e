package org.fomsmith.bench.federation;

import java.util.concurrent.TimeUnit;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.Beacon;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One move of a view over a square of beacons, each in a region of its own. Ten beacons leave it and ten enter, with their values. */
@State(Scope.Thread)
@Warmup(iterations = 14, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class RegionBenchmark {
    private static final int WIDTH = 2;
    private static final int HEIGHT = 5;

    @Param({"5000", "50000"})
    public int beacons;

    private final TestFederation federation = new TestFederation();
    private final Ambassador owner = federation.join(Ground.FOM, "owner");
    private final Ambassador viewer = federation.join(Ground.FOM, "viewer");
    private final Region view = viewer.region(Ground.EAST.range(0, WIDTH), Ground.NORTH.range(0, HEIGHT));
    private final Subscription<Beacon> seen =
            viewer.subscribe(Beacon.CLASS, view).require(Beacon.SERIAL);
    private int side;
    private int moves;

    @Setup
    public void register() {
        side = (int) Math.sqrt(beacons);
        Publication<Beacon.Updater> publication = owner.publish(Beacon.CLASS);
        for (int i = 0; i < beacons; i++) {
            int east = i % side;
            int north = i / side;
            publication
                    .register(owner.region(Ground.EAST.range(east, east + 1), Ground.NORTH.range(north, north + 1)))
                    .setSerial(i);
        }
        federation.tick();
    }

    @Benchmark
    public void move() {
        moves = (moves + 1) % (side / WIDTH * (side / HEIGHT));
        int east = moves % (side / WIDTH) * WIDTH;
        int north = moves / (side / WIDTH) * HEIGHT;
        view.move(Ground.EAST.range(east, east + WIDTH), Ground.NORTH.range(north, north + HEIGHT));
        // The viewer discovers and asks, the owner hears that, and then answers.
        viewer.tick();
        federation.tick();
        federation.tick();
        if (seen.size() != WIDTH * HEIGHT) {
            throw new IllegalStateException(seen.size() + " beacons are in view");
        }
    }
}
