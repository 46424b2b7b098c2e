package org.fomsmith.runtime.internal.time;

import java.util.Locale;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Drives a clock that takes steps. A {@link Stepper} decides, and this class asks the RTI. */
final class SteppedDriver implements TimeDriver {

    private final Steps steps;
    private final ClockStart start;
    private final Clocks clocks;
    private final Federation federation;
    private final StallWatch stalls;

    /** Until the clock has started, this is a stand-in at time zero that does not move. */
    private Stepper stepper;

    private long galt = Stepper.UNBOUNDED;

    private boolean waiting;

    SteppedDriver(Steps steps, Clocks clocks, Federation federation, StallWatch stalls) {
        this.steps = steps;
        this.clocks = clocks;
        this.federation = federation;
        this.stalls = stalls;
        this.start = new ClockStart(
                federation,
                steps.rule().isConstrained(),
                steps.rule().isRegulating() ? steps.lookahead() : TimePort.NONE,
                steps.dtFed());
        this.stepper = new Stepper(steps, 0, 0);
    }

    @Override
    public void enable(StartRule rule) {
        start.enable(rule);
        clocks.enterLogicalTime();
        stepper = new Stepper(steps, start.logicalTime(), 0);
        tryToStart();
        clocks.start(Nanos.toSeconds(stepper.time()));
    }

    private void tryToStart() {
        long time = start.tryToStart();
        if (time != TimePort.UNKNOWN) {
            stepper = new Stepper(steps, start.logicalTime(), time);
            clocks.stepTo(stepper.time(), 0);
            readGalt();
        }
    }

    @Override
    public boolean isDormant() {
        return start.isDormant();
    }

    @Override
    public boolean isStarted() {
        return !start.isSeeking();
    }

    @Override
    public void forceStart() {
        start.stopSeeking();
    }

    private void readGalt() {
        if (!isRegulating()) {
            long answer = port().galt();
            galt = answer == TimePort.NONE ? Stepper.UNBOUNDED : answer;
        }
    }

    @Override
    public void beginTick(long limit) {
        clocks.beginTick();
    }

    private boolean isStopped() {
        return waiting || clocks.isPaused() || start.isDormant();
    }

    @Override
    public boolean needsExchange() {
        return start.isSeeking() || isStopped() || stepper.time() >= stepper.hold(galt) || stepper.wantsRequest();
    }

    @Override
    public boolean wantsRequest() {
        return start.hasStarted() && !isStopped() && stepper.wantsRequest();
    }

    @Override
    public void exchange(long nextEvent) {
        if (wantsRequest()) {
            port().request(stepper.nextRequest());
            stepper.request();
        }
        // GALT is read before the poll, so that the poll brings all that was sent for an earlier time.
        if (start.hasStarted()) {
            readGalt();
        }
    }

    @Override
    public void granted(long time) {
        stepper.grant();
    }

    @Override
    public void advance(long nextEvent) {
        if (start.isDormant()) {
            clocks.runWithoutTime();
        } else if (start.isSeeking()) {
            tryToStart();
        } else if (!isStopped()) {
            long step = stepper.advance(galt, nextEvent);
            clocks.stepTo(stepper.time(), step);
        }
        stalls.check(start.hasStarted() ? stepper : null, clocks.dt() == 0 && !isStopped());
    }

    @Override
    public void setWaiting(boolean isWaiting) {
        waiting = isWaiting;
    }

    @Override
    public long now() {
        return stepper.time();
    }

    @Override
    public long roundedUp(long nanos) {
        return steps.roundedUp(nanos);
    }

    @Override
    public long positionOf(double seconds) {
        return nearest(Nanos.of(seconds));
    }

    @Override
    public long nearest(long nanos) {
        return steps.nearest(nanos);
    }

    @Override
    public boolean isSuspended() {
        return waiting || !start.hasStarted();
    }

    @Override
    public double liveTime() {
        return clocks.time();
    }

    @Override
    public boolean isRegulating() {
        return steps.rule().isRegulating() && !start.isDormant();
    }

    @Override
    public boolean awaitsGrantOf(long timestamp) {
        return isRegulating() && stepper.granted() < timestamp;
    }

    /** What was sent for a time before the start is due at the start. */
    @Override
    public boolean isLaterThanPromised(long timestamp) {
        return stepper.time() - Math.max(timestamp, stepper.start()) > steps.mostLateness();
    }

    /** A clock that no regulator holds, or that is ahead of them, is on a time line of its own. Nobody should wait for that. */
    @Override
    public long stamp(long wanted) {
        boolean shared = isRegulating() || (galt != Stepper.UNBOUNDED && stepper.time() <= galt);
        return shared ? stepper.stamp(wanted) : TimePort.NONE;
    }

    @Override
    public boolean mayShuffleEqualStamps() {
        return isRegulating() && !port().keepsOrderOfEqualTimes();
    }

    /** The next update is stamped up to a step later, and can be two steps late at a clock that leads. */
    @Override
    public double updateHorizon() {
        return Nanos.toSeconds(3 * steps.dtFed());
    }

    @Override
    public double roundTrip() {
        return start.isDormant() ? 0 : Nanos.toSeconds(3 * steps.dtFed() + steps.lookahead());
    }

    /** Answers wait for their timestamp, so it is no use asking again while the clock is held. */
    @Override
    public double retryClock() {
        return clocks.running();
    }

    @Override
    public double simulatedIn(double wallSeconds) {
        return 0;
    }

    /** A long step that catches up takes no more wall time than an ordinary one. */
    @Override
    public long pacedStep() {
        return Math.min(Nanos.of(clocks.dt()), steps.dt());
    }

    @Override
    public long longestBacklog() {
        return steps.dtFed();
    }

    @Override
    public Status.Clock status() {
        boolean constrained = steps.rule().isConstrained();
        return new Status.Clock(
                steps.rule().name().toLowerCase(Locale.ROOT),
                clocks.time(),
                clocks.isPaused(),
                constrained ? Nanos.toSeconds(stepper.granted()) : null,
                constrained && stepper.isPending() ? Nanos.toSeconds(stepper.requested()) : null,
                stalls.report());
    }

    @Override
    public void save(SaveOutput out) {
        start.save(out);
        stepper.save(out);
        out.writeLong(galt);
    }

    @Override
    public void restore(SaveInput in) {
        start.restore(in);
        stepper = Stepper.read(in, steps);
        galt = in.readLong();
        stalls.check(null, false);
    }

    private TimePort port() {
        return federation.rti().time();
    }
}
