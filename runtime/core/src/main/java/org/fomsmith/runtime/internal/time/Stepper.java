package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The state machine of a policy: when to ask for time, and how far the local clock may go. It knows no RTI. */
public final class Stepper implements Progress {
    /** Stands for the GALT of a federation without regulators, and for the time of no event. */
    public static final long UNBOUNDED = Long.MAX_VALUE;

    private final Rule rule;
    private final long dt;
    private final long dtFed;
    private final long lookahead;
    private final Steps steps;
    private final long start;
    private long time;
    private long granted;
    private long requested;

    /** Starts at the last multiple of dtFed up to the federation's time, wherever the RTI has put the federate. */
    public Stepper(Steps steps, long logicalTime, long federationTime) {
        this.rule = steps.rule();
        this.dt = steps.dt();
        this.dtFed = steps.dtFed();
        this.lookahead = steps.lookahead();
        this.steps = steps;
        this.start = federationTime / dtFed * dtFed;
        this.time = start;
        this.granted = logicalTime;
        this.requested = logicalTime;
    }

    @Override
    public long time() {
        return time;
    }

    long start() {
        return start;
    }

    @Override
    public long granted() {
        return granted;
    }

    @Override
    public long requested() {
        return requested;
    }

    @Override
    public boolean isPending() {
        return requested > granted;
    }

    public boolean wantsRequest() {
        return !isPending()
                && switch (rule) {
                    case TRACKING -> false;
                    case CONSTRAINED -> time >= granted - dtFed;
                    case FOLLOWING -> time >= granted + lookahead;
                    case LEADING -> time >= granted + dtFed + lookahead;
                    case LOCKSTEP -> time >= granted;
                };
    }

    /** The time to ask for: a step beyond the grant. A late joiner's first request only brings it onto that grid. */
    public long nextRequest() {
        return Math.max(start, (granted / dtFed + 1) * dtFed);
    }

    /** Notes that the RTI has taken that request. */
    public void request() {
        requested = nextRequest();
    }

    public void grant() {
        granted = requested;
    }

    /** The time that the clock must not pass. */
    public long hold(long galt) {
        return switch (rule) {
            case TRACKING -> galt;
            case CONSTRAINED, LOCKSTEP -> granted;
            case FOLLOWING -> requested + lookahead;
            case LEADING -> granted + 2 * dtFed;
        };
    }

    /** Takes one step, cut to land on the hold or the next event, and gives its size. */
    public long advance(long galt, long nextEvent) {
        long step = Math.max(0, Math.min(fullStep(galt), Math.min(hold(galt), nextEvent) - time));
        time += step;
        return step;
    }

    private long fullStep(long galt) {
        if (rule.isRegulating() || galt == UNBOUNDED) {
            return dt;
        }
        long catchingUp = (long) (((double) (galt - time) / dtFed - 1) * dt);
        return Math.max(dt, catchingUp - catchingUp % steps.unit());
    }

    /** The timestamp of a message that is wanted at a time: the earliest from then on that the RTI takes. */
    public long stamp(long wanted) {
        long earliest = Math.max(time, rule.isRegulating() ? requested + lookahead : time);
        return wanted <= earliest ? earliest : steps.roundedUp(wanted);
    }

    void save(SaveOutput out) {
        out.writeLong(granted);
        out.writeLong(start);
        out.writeLong(time);
        out.writeLong(requested);
    }

    static Stepper read(SaveInput in, Steps steps) {
        Stepper stepper = new Stepper(steps, in.readLong(), in.readLong());
        stepper.time = in.readLong();
        stepper.requested = in.readLong();
        return stepper;
    }
}
