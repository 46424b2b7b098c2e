package org.fomsmith.runtime.internal.time;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.LongToDoubleFunction;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** The three clocks of a federate, in seconds. They step once a tick. */
public final class Clocks {
    private final InstantSource wallClock;

    /** From the unpaused nanoseconds since joining to simulation time. Null where a {@link Stepper} moves that. */
    private final @Nullable LongToDoubleFunction freeTime;

    private Instant instant;
    private long wall;
    private long unpaused;
    private long wallAtTick;
    private double tickLength;
    private double running;
    private double time;
    private double dt;
    private boolean paused;

    public Clocks(InstantSource wallClock, @Nullable LongToDoubleFunction freeTime) {
        this.wallClock = wallClock;
        this.freeTime = freeTime;
        this.instant = wallClock.instant();
    }

    /** Time counts from here, so that the first step does not include what joining took. */
    public void start() {
        instant = wallClock.instant();
        time = freeTime == null ? time : freeTime.applyAsDouble(0);
    }

    /** Reads the wall clock, and with it a simulation time that runs freely. */
    public void beginTick() {
        readWall();
        tickLength = Nanos.toSeconds(wall - wallAtTick);
        wallAtTick = wall;
        double now = freeTimeAt(unpaused);
        dt = Math.max(0, now - time);
        running += now == time ? 0 : tickLength;
        time = now;
    }

    /** Moves a stepped simulation time. */
    public void stepTo(long nanos, long step) {
        time = Nanos.toSeconds(nanos);
        dt = Nanos.toSeconds(step);
        running += Math.min(tickLength, dt);
    }

    /** Ends the last step, for a tick in which no time passes. */
    public void standStill() {
        dt = 0;
    }

    private void readWall() {
        Instant now = wallClock.instant();
        long elapsed = elapsedUntil(now);
        instant = now;
        wall += elapsed;
        unpaused += paused ? 0 : elapsed;
    }

    /** The wall clock at the last tick. */
    public Instant instant() {
        return instant;
    }

    /** Wall time since joining, which never goes back. */
    public double wall() {
        return Nanos.toSeconds(wall);
    }

    /** The wall time during which simulation time has moved. Silence counts only on this clock. */
    public double running() {
        return running;
    }

    /** Simulation time at the last tick. */
    public double time() {
        return time;
    }

    /** How far simulation time moved in the last tick. */
    public double dt() {
        return dt;
    }

    /** What simulation time would be if it were read now. */
    public double liveTime() {
        return freeTime == null ? time : freeTimeAt(unpaused + elapsedUntil(wallClock.instant()));
    }

    /** The wall clock now, for what is sent between ticks. */
    public Instant liveInstant() {
        return wallClock.instant();
    }

    /** Whether a timestamp is one, and is on this federate's time line. */
    public boolean follows(long timestamp) {
        return freeTime == null && timestamp != TimePort.NONE;
    }

    /** The simulation time at which the values of a message with a timestamp, or none, hold. */
    public double validity(long timestamp) {
        return follows(timestamp) ? Nanos.toSeconds(timestamp) : time;
    }

    public void setPaused(boolean pause) {
        readWall();
        paused = pause;
    }

    public boolean isPaused() {
        return paused;
    }

    private double freeTimeAt(long nanos) {
        return freeTime == null || paused ? time : freeTime.applyAsDouble(nanos);
    }

    private long elapsedUntil(Instant now) {
        return Math.max(0, Nanos.of(Duration.between(instant, now)));
    }

    public static double seconds(Duration duration) {
        return duration.toSeconds() + duration.toNanosPart() / 1e9;
    }
}
