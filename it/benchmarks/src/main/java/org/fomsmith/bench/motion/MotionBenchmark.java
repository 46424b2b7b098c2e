package org.fomsmith.bench.motion;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.fomsmith.bench.federation.Heap;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** A frame in which a viewer reads each vehicle's position and orientation, and hands them to a renderer. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class MotionBenchmark {
    private final TestFederation federation = new TestFederation();
    private final Ambassador viewer =
            federation.join(Ambassador.builder(Ground.FOM).liveness(Liveness.OFF));
    private final Subscription<GroundVehicle> vehicles = viewer.subscribe(GroundVehicle.CLASS);
    private final MotionFloor[] floors = new MotionFloor[Drive.VEHICLES];
    private final MotionFloor.Pose pose = new MotionFloor.Pose();
    private double floorTime = 1;

    @Setup
    public void discover() {
        viewer.tick();
        Publication<GroundVehicle.Updater> publication =
                federation.join(Ground.FOM, "owner").publish(GroundVehicle.CLASS);
        for (int i = 0; i < Drive.VEHICLES; i++) {
            publication.register().move(Drive.START);
            floors[i] = new MotionFloor(Drive.START);
        }
        federation.run(Duration.ofSeconds(1));
        if (vehicles.stream().flatMap(vehicle -> vehicle.motion().stream()).count() != Drive.VEHICLES) {
            throw new IllegalStateException("Not all vehicles have arrived");
        }
        // As in a long run, a collection has put each vehicle's objects together.
        Heap.used();
    }

    @Benchmark
    @OperationsPerInvocation(Drive.VEHICLES)
    public void motion(Blackhole renderer) {
        federation.clock().advance(Drive.FRAME);
        viewer.tick();
        for (GroundVehicle vehicle : vehicles) {
            Motion motion = vehicle.motion().orElseThrow();
            renderer.consume(motion.position());
            renderer.consume(motion.orientation());
        }
    }

    @Benchmark
    @OperationsPerInvocation(Drive.VEHICLES)
    public void motionFloor(Blackhole renderer) {
        floorTime += Drive.FRAME.toNanos() / 1e9;
        for (MotionFloor floor : floors) {
            floor.extrapolate(floorTime, pose);
            renderer.consume(pose);
        }
    }
}
