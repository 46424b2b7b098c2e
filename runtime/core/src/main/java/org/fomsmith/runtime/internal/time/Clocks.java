package org.fomsmith.runtime.internal.time;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The three clocks of a federate, in seconds. They step together, once a tick. */
public final class Clocks {
    private final InstantSource wallClock;
    private final @Nullable DoubleSupplier simulationClock;
    private Instant instant;
    private double wall;
    private double running;
    private double time;
    private boolean paused;

    /** Without a simulation clock, simulation time is the wall time since now, less pauses. */
    public Clocks(InstantSource wallClock, @Nullable DoubleSupplier simulationClock) {
        this.wallClock = wallClock;
        this.simulationClock = simulationClock;
        this.instant = wallClock.instant();
        this.time = simulationClock == null ? 0 : simulationClock.getAsDouble();
    }

    public void step() {
        Instant now = wallClock.instant();
        double elapsed = elapsedUntil(now);
        double before = time;
        time = liveTime(elapsed);
        instant = now;
        wall += elapsed;
        running += time == before ? 0 : elapsed;
    }

    /** The wall clock at the last step. */
    public Instant instant() {
        return instant;
    }

    /** Wall time since joining, which never goes back. */
    public double wall() {
        return wall;
    }

    /** The wall time during which simulation time has moved. Silence counts only on this clock. */
    public double running() {
        return running;
    }

    /** Simulation time at the last step. */
    public double time() {
        return time;
    }

    /** What simulation time would be if it stepped now. */
    public double liveTime() {
        return liveTime(elapsedUntil(wallClock.instant()));
    }

    /** The wall clock now, for what is sent between steps. */
    public Instant liveInstant() {
        return wallClock.instant();
    }

    public void setPaused(boolean pause) {
        step();
        paused = pause;
    }

    public boolean isPaused() {
        return paused;
    }

    private double liveTime(double elapsed) {
        if (paused) {
            return time;
        }
        return simulationClock == null ? time + elapsed : simulationClock.getAsDouble();
    }

    private double elapsedUntil(Instant now) {
        return Math.max(0, seconds(Duration.between(instant, now)));
    }

    public static double seconds(Duration duration) {
        return duration.toSeconds() + duration.toNanosPart() / 1e9;
    }
}
