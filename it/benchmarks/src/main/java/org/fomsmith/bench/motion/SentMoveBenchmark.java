package org.fomsmith.bench.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.fomsmith.bench.battle.objects.Entity;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.GroundMapping;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A frame in which each vehicle jumps, so that its move is sent. Nobody receives it. */
@State(Scope.Thread)
@Warmup(iterations = 12, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class SentMoveBenchmark {
    private static final int VEHICLES = 1000;

    /** Whether the federate has the FOM's own class, or a native one that is mapped onto it. */
    @Param({"direct", "mapped"})
    public String kind = "";

    private final TestFederation federation = new TestFederation();
    private final Motion[] places = {Drive.at(1), Drive.at(2)};
    private final List<MovingUpdater> vehicles = new ArrayList<>();
    private int frames;

    @Setup
    public void register() {
        boolean isMapped = kind.equals("mapped");
        Ambassador owner = federation.join(isMapped ? GroundMapping.FOM : Ground.FOM, "owner");
        Publication<? extends MovingUpdater> publication =
                isMapped ? owner.publish(Entity.CLASS) : owner.publish(GroundVehicle.CLASS);
        Stream.generate(publication::register).limit(VEHICLES).forEach(vehicles::add);
    }

    @Benchmark
    @OperationsPerInvocation(VEHICLES)
    public void move() {
        Motion place = places[frames++ % 2];
        for (MovingUpdater vehicle : vehicles) {
            vehicle.move(place);
        }
        federation.run(Drive.FRAME);
    }

    @TearDown
    public void checkAllWereSent() {
        if (federation.rti().updatesSent() != (long) frames * VEHICLES) {
            throw new IllegalStateException(federation.rti().updatesSent() + " updates were sent");
        }
    }
}
