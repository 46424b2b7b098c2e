package org.fomsmith.runtime.internal.time;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The three clocks of a federate: wall time, simulation time and running time. They are in seconds, and move once a tick. */
public final class Clocks {
    private final InstantSource wallClock;
    private final InstantSource utcClock;

    private Instant instant;
    private Instant utc;
    private long wall;
    private long unpaused;
    private long wallAtTick;
    private double tickLength;
    private double running;
    private double time;
    private double dt;
    private boolean paused;
    private boolean logical;
    private boolean inTick;
    private boolean heldForSave;
    /** The nanoseconds of the wall clock that saves and restores have taken. */
    private long inSaves;

    private double timeBeforeTick;

    public Clocks(WallClock source) {
        this.wallClock = source.steady();
        this.utcClock = source.utc();

        this.instant = wallClock.instant();
        this.utc = instant;
    }

    /** Wall time counts from here, so that the first step does not include what joining took. */
    void start(double simulationTime) {
        instant = wallClock.instant();
        time = simulationTime;
    }

    /** From now on, messages wait for their timestamps. */
    void enterLogicalTime() {
        logical = true;
    }

    public boolean isInLogicalTime() {
        return logical;
    }

    /** Lets the running clock go on while there is no simulation time yet, so that silence counts and requests are repeated. */
    void runWithoutTime() {
        running += paused ? 0 : tickLength;
    }

    /** Reads the wall clock. Simulation time has not moved in this tick yet. */
    void beginTick() {
        readWall();
        tickLength = Nanos.toSeconds(wall - wallAtTick);
        wallAtTick = wall;
        timeBeforeTick = time;
        dt = 0;
        inTick = true;
    }

    public void endTick() {
        inTick = false;
    }

    /** Moves a simulation time that runs freely. */
    void runTo(double now) {
        dt = Math.max(0, now - time);
        running += now == time ? 0 : tickLength;
        time = now;
    }

    /** Moves a simulation time that takes steps. */
    void stepTo(long nanos, long step) {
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
        utc = utcClock.equals(wallClock) ? now : utcClock.instant();
        wall += elapsed;
        unpaused += paused || heldForSave ? 0 : elapsed;
        inSaves += heldForSave ? elapsed : 0;
    }

    /** The wall clock at the last tick. */
    public Instant instant() {
        return instant;
    }

    /** What the system took for UTC at the last tick. */
    public Instant utc() {
        return utc;
    }

    /** The wall time from the tick before the last to the last. */
    public double tickLength() {
        return tickLength;
    }

    /** The wall clock now, for what is sent between ticks. */
    public Instant liveInstant() {
        return wallClock.instant();
    }

    /** Wall time since joining, which never goes back. */
    public double wall() {
        return Nanos.toSeconds(wall);
    }

    /** The nanoseconds of wall time without a pause, from joining to the last tick. */
    long unpaused() {
        return unpaused;
    }

    /** As {@link #unpaused}, up to now. Listeners work on the state at their tick's time, so for them that is now. */
    long liveUnpaused() {
        return unpaused + (inTick || heldForSave ? 0 : elapsedUntil(wallClock.instant()));
    }

    /** The wall time during which simulation time has moved. An object's silence counts only on this clock. */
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

    /** Whether a message has a timestamp, and this federate's clock goes by timestamps. */
    public boolean follows(long timestamp) {
        return logical && timestamp != TimePort.NONE;
    }

    /** The simulation time at which a message's values hold: its timestamp if the clock follows that, and otherwise now. */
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

    private long elapsedUntil(Instant now) {
        return Math.max(0, Nanos.of(Duration.between(instant, now)));
    }

    public static double seconds(Duration duration) {
        return duration.toSeconds() + duration.toNanosPart() / 1e9;
    }

    /** Takes back what a free clock has moved in this tick, as no listener will hear of that step. */
    public void undoTick() {
        time = timeBeforeTick;
        dt = 0;
    }

    /** Simulation time stands still during a save or a restore, and that is nobody's silence. */
    public void setHeldForSave(boolean held) {
        readWall();
        wallAtTick = wall;
        heldForSave = held;
        dt = 0;
    }

    double wallOutsideSaves() {
        return Nanos.toSeconds(wall - inSaves);
    }

    void save(SaveOutput out) {
        out.writeDouble(time);
        out.writeLong(unpaused);
        out.writeBoolean(logical);
    }

    void restore(SaveInput in) {
        time = in.readDouble();
        unpaused = in.readLong();
        logical = in.readBoolean();
    }
}
