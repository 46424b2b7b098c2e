package org.fomsmith.bench.motion;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.fomsmith.bench.federation.Heap;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.motion.Motion;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A frame in which each vehicle is moved, and none has to be sent. All are given one motion, so that making it does not count. */
@State(Scope.Thread)
@Warmup(iterations = 10, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class MoveBenchmark {
    private final VirtualClock clock = new VirtualClock(Instant.EPOCH);
    private final EmbeddedRti rti = EmbeddedRti.create(clock);
    private final Ambassador owner =
            Ambassador.builder(Ground.FOM).rti(rti).federation("Moves").join();
    private final GroundVehicle.Updater[] vehicles = new GroundVehicle.Updater[Drive.VEHICLES];
    private final MotionFloor[] floors = new MotionFloor[Drive.VEHICLES];
    private final MotionFloor.Pose scratch = new MotionFloor.Pose();
    private double floorTime = 1;

    @Setup
    public void register() {
        Publication<GroundVehicle.Updater> publication = owner.publish(GroundVehicle.CLASS);
        Arrays.setAll(vehicles, unused -> publication.register());
        Arrays.setAll(floors, unused -> new MotionFloor(Drive.START));
        moveAll();
        owner.tick();
        owner.onStep(dt -> moveAll());
        clock.advance(Duration.ofSeconds(1));
        // As in a long run, a collection has put each vehicle's objects together.
        move();
        move();
        Heap.used();
    }

    private void moveAll() {
        Motion truth = Drive.at(owner.time());
        for (GroundVehicle.Updater vehicle : vehicles) {
            vehicle.move(truth);
        }
    }

    @Benchmark
    @OperationsPerInvocation(Drive.VEHICLES)
    public void move() {
        clock.advance(Drive.FRAME);
        owner.tick();
    }

    @Benchmark
    @OperationsPerInvocation(Drive.VEHICLES)
    public int moveFloor() {
        floorTime += Drive.FRAME.toNanos() / 1e9;
        MotionFloor.Pose truth = MotionFloor.poseOf(Drive.at(floorTime));
        int off = 0;
        for (MotionFloor floor : floors) {
            off += floor.isOff(floorTime, truth, scratch) ? 1 : 0;
        }
        return off;
    }

    @TearDown
    public void checkNothingWasSent() {
        if (rti.updatesSent() != Drive.VEHICLES) {
            throw new IllegalStateException(rti.updatesSent() + " updates were sent");
        }
    }
}
