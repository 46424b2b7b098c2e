package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.time.Agenda;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Nanos;
import org.fomsmith.runtime.internal.time.Rule;
import org.fomsmith.runtime.internal.time.Stepper;
import org.fomsmith.runtime.internal.time.Steps;
import org.fomsmith.runtime.internal.time.Timers;
import org.jspecify.annotations.Nullable;

/** Runs a policy against the RTI: it asks for time, moves the clock, and says what a message is stamped with. */
final class Timekeeper {
    final Agenda agenda = new Agenda();
    private final TimePolicy policy;
    private final Federation federation;
    private final Clocks clocks;
    private final StallWatch stalls;

    /** Null where the clock runs freely, and until the federation's time is known. */
    private @Nullable Stepper stepper;

    private long logicalTime;
    private long galt = Stepper.UNBOUNDED;
    private double lastExchange = Double.NEGATIVE_INFINITY;
    private boolean waiting;

    Timekeeper(TimePolicy policy, Federation federation, Dispatcher dispatcher, Clocks clocks) {
        this.policy = policy;
        this.federation = federation;
        this.clocks = clocks;
        this.stalls = new StallWatch(federation, dispatcher, clocks, policy.options.stallDeadline());
    }

    TimePolicy policy() {
        return policy;
    }

    void enable() {
        Steps steps = policy.steps;
        if (steps != null) {
            logicalTime = port().enable(steps.rule().constrained, steps.lookahead());
            tryToStart(steps);
        }
    }

    /** An RTI puts a new regulator near the others, so that one need not wait for an estimate. */
    private void tryToStart(Steps steps) {
        long others = steps.rule().regulating && !port().hasGalt() ? TimePort.NONE : port().federationTime();
        if (others != TimePort.UNKNOWN) {
            stepper = new Stepper(steps, logicalTime, others);
            clocks.stepTo(stepper.time(), 0);
            readGalt(steps);
        }
    }

    private void readGalt(Steps steps) {
        if (steps.rule() == Rule.TRACKING || (steps.rule() == Rule.CONSTRAINED && port().hasGalt())) {
            long answer = port().galt();
            if (answer != TimePort.UNKNOWN) {
                galt = answer == TimePort.NONE ? Stepper.UNBOUNDED : answer;
            }
        }
    }

    boolean isRegulating() {
        return policy.steps != null && policy.steps.rule().regulating;
    }

    /** Holds a stepped clock, and its requests, while the federate waits for something else. */
    void setWaiting(boolean isWaiting) {
        waiting = isWaiting;
    }

    private boolean isStopped() {
        return waiting || clocks.isPaused();
    }

    boolean wantsRequest() {
        return stepper != null && !isStopped() && stepper.wantsRequest();
    }

    boolean isExchangeDue() {
        boolean held = stepper == null ? clocks.dt() == 0 : stepper.time() >= stepper.hold(galt);
        double interval = Nanos.toSeconds(policy.options.exchangeInterval());
        return held
                || isStopped()
                || wantsRequest()
                || Math.abs(clocks.time() - lastExchange) + Timers.TOLERANCE >= interval;
    }

    /** Comes after the tick's updates, as they may be stamped earlier than anything after a request. */
    void exchange() {
        lastExchange = clocks.time();
        if (wantsRequest()) {
            port().request(requireNonNull(stepper).request());
        }
        // Whatever was sent before this bound was read is taken in the same tick.
        if (policy.steps != null && stepper != null) {
            readGalt(policy.steps);
        }
    }

    void granted() {
        requireNonNull(stepper, "The RTI granted a time that was not asked for").grant();
    }

    /** Steps the clock, if it is one that steps. */
    void advance() {
        Steps steps = policy.steps;
        if (steps == null) {
            return;
        }
        if (stepper == null) {
            tryToStart(steps);
        } else if (!isStopped()) {
            long step = stepper.advance(galt, agenda.next());
            clocks.stepTo(stepper.time(), step);
        }
        stalls.check(stepper, clocks.dt() == 0 && !isStopped());
    }

    /** The local clock, as the agenda counts. */
    long now() {
        return stepper == null ? Nanos.of(clocks.time()) : stepper.time();
    }

    /** The timestamp of what is sent now, or {@link TimePort#NONE}. */
    long stamp() {
        return stamp(0);
    }

    long stamp(long wanted) {
        return stepper == null ? TimePort.NONE : stepper.stamp(wanted);
    }

    /**
     * For how many seconds after a timestamp a receiver may have to do without the next update. That one is stamped up to a step later, and
     * can be two steps late at a clock that leads.
     */
    double updateHorizon() {
        return isRegulating() ? Nanos.toSeconds(3 * requireNonNull(policy.steps).dtFed()) : 0;
    }

    /** The simulation time that a peer with the same policy may need to answer a request. */
    double roundTrip() {
        Steps steps = policy.steps;
        return steps == null ? 0 : Nanos.toSeconds(3 * steps.dtFed() + steps.lookahead());
    }

    private TimePort port() {
        return federation.rti().time();
    }
}
