package org.fomsmith.runtime.internal.time;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Drives a clock that runs freely: the wall clock, or the user's own. It uses none of HLA's time services. */
final class FreeDriver implements TimeDriver {
    /** A paced loop ticks a hundred times in a second. */
    private static final long PACED_STEP = Duration.ofMillis(10).toNanos();

    /** Up to these seconds a position is a count of nanoseconds. */
    private static final double LINEAR_RANGE = 4e9;

    private final ClockKind.Free source;
    private final Clocks clocks;
    private boolean warned;

    FreeDriver(ClockKind.Free source, Clocks clocks) {
        this.source = source;
        this.clocks = clocks;
    }

    @Override
    public void enable(StartRule rule) {
        clocks.start(read(0));
    }

    @Override
    public boolean isDormant() {
        return false;
    }

    @Override
    public boolean isStarted() {
        return true;
    }

    @Override
    public void forceStart() {}

    @Override
    public void beginTick(long limit) {
        clocks.beginTick();
        double time = read(clocks.unpaused());
        clocks.runTo(positionOf(time) > limit ? Nanos.toSeconds(limit) : time);
    }

    private double read(long unpaused) {
        double time = clocks.isPaused() ? clocks.time() : source.timeAfter(unpaused);
        if (!Double.isFinite(time) && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The time policy's clock gave " + time + ". Time stands still until it gives finite seconds.");
        }
        return Double.isFinite(time) ? time : clocks.time();
    }

    @Override
    public boolean needsExchange() {
        return clocks.dt() == 0;
    }

    @Override
    public boolean wantsRequest() {
        return false;
    }

    @Override
    public void exchange(long nextEvent) {}

    /** The user may manage time through the RTI's own API. */
    @Override
    public void granted(long time) {}

    @Override
    public void advance(long nextEvent) {}

    @Override
    public void setWaiting(boolean waiting) {}

    @Override
    public long now() {
        return positionOf(clocks.time());
    }

    @Override
    public long roundedUp(long nanos) {
        double seconds = Nanos.toSeconds(nanos);
        return Math.abs(seconds) <= LINEAR_RANGE ? nanos : positionOf(seconds);
    }

    /** A supplied clock may be beyond the range of nanoseconds. There each double has a position of its own, in the same order. */
    @Override
    public long positionOf(double seconds) {
        if (Math.abs(seconds) <= LINEAR_RANGE) {
            return Nanos.of(seconds);
        }
        long beyond = Double.doubleToLongBits(Math.abs(seconds)) - Double.doubleToLongBits(LINEAR_RANGE);
        return (seconds < 0 ? -1 : 1) * (Nanos.of(LINEAR_RANGE) + beyond);
    }

    @Override
    public long nearest(long nanos) {
        return nanos;
    }

    @Override
    public Duration exactTime() {
        double seconds = Math.floor(clocks.time());
        return Math.abs(seconds) < LINEAR_RANGE
                ? Duration.ofNanos(now())
                : Duration.ofSeconds((long) seconds, Nanos.of(clocks.time() - seconds));
    }

    @Override
    public boolean isSuspended() {
        return false;
    }

    /** The next tick runs such a task before it reads the clock, so that one need not be hurried. */
    @Override
    public int longestChainOfTasks() {
        return 0;
    }

    @Override
    public double liveTime() {
        return read(clocks.liveUnpaused());
    }

    @Override
    public boolean isRegulating() {
        return false;
    }

    @Override
    public boolean awaitsGrantOf(long timestamp) {
        return false;
    }

    @Override
    public boolean isLaterThanPromised(long timestamp) {
        return false;
    }

    @Override
    public long stamp(long wanted) {
        return TimePort.NONE;
    }

    @Override
    public boolean mayShuffleEqualStamps() {
        return false;
    }

    @Override
    public double updateHorizon() {
        return 0;
    }

    @Override
    public double roundTrip() {
        return 0;
    }

    @Override
    public double retryClock() {
        return clocks.wall();
    }

    @Override
    public double simulatedIn(double wallSeconds) {
        return clocks.isPaused() ? 0 : wallSeconds * source.speed();
    }

    @Override
    public long pacedStep() {
        return PACED_STEP;
    }

    @Override
    public long longestBacklog() {
        return PACED_STEP;
    }

    @Override
    public Status.Clock status() {
        return new Status.Clock("free", clocks.time(), clocks.isPaused(), null, null, null);
    }

    /** Its time is in the clocks. */
    @Override
    public void save(SaveOutput out) {}

    @Override
    public void restore(SaveInput in) {}
}
