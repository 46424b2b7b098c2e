package org.fomsmith.runtime.internal.time;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/**
 * Drives a clock that jumps from event to event, through the next-message services. While a request is pending, the RTI takes no timestamp
 * before the requested time, although the grant may be much earlier. So nothing is stamped until the grant.
 */
final class EventDriver implements TimeDriver {
    /** A paced loop lets the clock jump by at most so much wall time, so that no event comes before its time on the wall. */
    private static final long PACED_JUMP = Duration.ofMillis(10).toNanos();

    private static final long LONGEST_BACKLOG = Duration.ofSeconds(1).toNanos();

    private final Events events;
    private final Clocks clocks;
    private final Federation federation;
    private final StallWatch stalls;
    private final ClockStart start;
    private Jumper jumper = new Jumper(0, 0);
    private long longestJump = Nanos.END;
    private boolean waiting;
    private boolean closing;

    /** It has no event, and no regulator could send it one. */
    private boolean idle;

    EventDriver(Events events, Clocks clocks, Federation federation, StallWatch stalls) {
        this.events = events;
        this.clocks = clocks;
        this.federation = federation;
        this.stalls = stalls;
        this.start = new ClockStart(federation, true, events.lookahead(), events.unit());
    }

    @Override
    public void enable(StartRule rule) {
        start.enable(rule);
        clocks.enterLogicalTime();
        tryToStart();
        clocks.start(Nanos.toSeconds(jumper.time()));
    }

    private void tryToStart() {
        long time = start.tryToStart();
        if (time != TimePort.UNKNOWN) {
            jumper = new Jumper(start.logicalTime(), time);
            clocks.stepTo(jumper.time(), 0);
            if (jumper.time() > jumper.granted()) {
                port().request(jumper.time());
                jumper.request(jumper.time());
            }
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
    public boolean canStamp() {
        return closing || (isStarted() && !jumper.isPending());
    }

    @Override
    public void forceStart() {
        start.stopSeeking();
        closing = true;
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
        return true;
    }

    private boolean mayRequest() {
        return start.hasStarted() && !isStopped() && jumper.needsGrant();
    }

    @Override
    public boolean wantsRequest() {
        return mayRequest() && !idle;
    }

    @Override
    public void exchange(long nextEvent) {
        if (!mayRequest() || nextEvent <= jumper.time()) {
            return;
        }
        long wanted = Math.min(Math.min(nextEvent, jumper.time() + longestJump), Nanos.END);
        idle = wanted == Nanos.END
                && nextEvent > Nanos.END
                && !federation.rti().peers().hasRegulator();
        if (!idle) {
            port().requestNextMessage(wanted);
            jumper.request(wanted);
        }
    }

    @Override
    public void granted(long time) {
        jumper.grant(time);
        if (time >= Nanos.END) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "No federate has an event left, so the clock of \""
                            + federation.membership().federateName()
                            + "\" jumps to the end of time. To stop before that, use runUntil.");
        }
    }

    @Override
    public void advance(long nextEvent) {
        if (start.isDormant()) {
            clocks.runWithoutTime();
        } else if (start.isSeeking()) {
            tryToStart();
        } else if (!isStopped()) {
            long jump = jumper.advance(nextEvent);
            clocks.stepTo(jumper.time(), jump);
        }
        stalls.check(start.hasStarted() ? jumper : null, !canStamp() && !isStopped());
    }

    @Override
    public void setWaiting(boolean isWaiting) {
        waiting = isWaiting;
    }

    @Override
    public void setPace(double speed) {
        longestJump = events.roundedUp((long) Math.max(1, Math.min(PACED_JUMP * speed, (double) Nanos.END)));
    }

    @Override
    public long now() {
        return jumper.time();
    }

    @Override
    public long roundedUp(long nanos) {
        return events.roundedUp(nanos);
    }

    @Override
    public long positionOf(double seconds) {
        return nearest(Nanos.of(seconds));
    }

    @Override
    public long nearest(long nanos) {
        return events.nearest(nanos);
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
        return !start.isDormant();
    }

    @Override
    public boolean awaitsGrantOf(long timestamp) {
        return isRegulating() && jumper.granted() < timestamp;
    }

    @Override
    public boolean isLaterThanPromised(long timestamp) {
        return jumper.time() > Math.max(timestamp, jumper.start());
    }

    @Override
    public long stamp(long wanted) {
        return start.isDormant() || jumper.isPending()
                ? TimePort.NONE
                : Math.max(latestStamp(), events.roundedUp(wanted));
    }

    @Override
    public long latestStamp() {
        return jumper.granted() + events.lookahead();
    }

    @Override
    public boolean mayShuffleEqualStamps() {
        return isRegulating() && !port().keepsOrderOfEqualTimes();
    }

    @Override
    public double updateHorizon() {
        return 0;
    }

    @Override
    public double roundTrip() {
        return start.isDormant() ? 0 : Nanos.toSeconds(2 * events.lookahead() + events.unit());
    }

    @Override
    public double retryClock() {
        return clocks.running();
    }

    @Override
    public double simulatedIn(double wallSeconds) {
        return 0;
    }

    @Override
    public long pacedStep() {
        return Math.min(Nanos.of(clocks.dt()), longestJump);
    }

    @Override
    public long longestBacklog() {
        return LONGEST_BACKLOG;
    }

    @Override
    public Status.Clock status() {
        return new Status.Clock(
                "next event",
                clocks.time(),
                clocks.isPaused(),
                Nanos.toSeconds(jumper.granted()),
                jumper.isPending() ? Nanos.toSeconds(jumper.requested()) : null,
                stalls.report());
    }

    @Override
    public void save(SaveOutput out) {
        start.save(out);
        jumper.save(out);
    }

    @Override
    public void restore(SaveInput in) {
        start.restore(in);
        jumper = Jumper.read(in);
        idle = false;
        stalls.check(null, false);
    }

    private TimePort port() {
        return federation.rti().time();
    }
}
