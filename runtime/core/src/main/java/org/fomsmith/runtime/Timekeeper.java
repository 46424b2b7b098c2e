package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.time.Agenda;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Nanos;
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

    /** Null where the clock runs freely. Until the federation's time is known, it is a stand-in that does not move. */
    private @Nullable Stepper stepper;

    /** What is to be sent once the time is known. Null from then on. */
    private @Nullable List<Runnable> beforeStart;

    private long galt = Stepper.UNBOUNDED;
    private double lastExchange = Double.NEGATIVE_INFINITY;
    private boolean waiting;

    Timekeeper(TimePolicy policy, Federation federation, Problems problems, Clocks clocks) {
        this.policy = policy;
        this.federation = federation;
        this.clocks = clocks;
        this.stalls = new StallWatch(federation, problems, clocks, policy.options.stallTimeout());
    }

    TimePolicy policy() {
        return policy;
    }

    void enable() {
        Steps steps = policy.steps;
        if (steps != null) {
            stepper = new Stepper(steps, port().enable(steps.rule().constrained, steps.lookahead(), steps.dtFed()), 0);
            beforeStart = new ArrayList<>();
            tryToStart(steps, stepper.granted());
        }
    }

    /** A regulator starts beyond the others if they may have passed its earliest timestamp before they heard of it. */
    private void tryToStart(Steps steps, long logicalTime) {
        long others = port().federationTime();
        long safe = steps.rule().regulating ? port().firstSafeStamp() : TimePort.NONE;
        if (others != TimePort.UNKNOWN && safe != TimePort.UNKNOWN) {
            long now = others == TimePort.NONE ? logicalTime : others;
            stepper = new Stepper(
                    steps, logicalTime, safe > logicalTime + steps.lookahead() ? safe + steps.dtFed() - 1 : now);
            clocks.stepTo(stepper.time(), 0);
            readGalt(steps);
            release();
        }
    }

    /** Whether the federation's time is known, so that messages can be stamped. */
    boolean isStarted() {
        return beforeStart == null;
    }

    void whenStarted(Runnable send) {
        if (beforeStart == null) {
            send.run();
        } else {
            beforeStart.add(send);
        }
    }

    /** Sends what was kept for the start. A federate that closes before then sends it as well as it can. */
    void release() {
        List<Runnable> kept = beforeStart == null ? List.of() : beforeStart;
        beforeStart = null;
        kept.forEach(Runnable::run);
    }

    private void readGalt(Steps steps) {
        if (!steps.rule().regulating) {
            long answer = port().galt();
            galt = answer == TimePort.NONE ? Stepper.UNBOUNDED : answer;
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
        return stepper != null && isStarted() && !isStopped() && stepper.wantsRequest();
    }

    boolean isExchangeDue() {
        boolean held = stepper == null ? clocks.dt() == 0 : stepper.time() >= stepper.hold(galt);
        double interval = Nanos.toSeconds(policy.options.exchangeInterval());
        return held
                || !isStarted()
                || isStopped()
                || wantsRequest()
                || Math.abs(clocks.time() - lastExchange) + Timers.TOLERANCE >= interval;
    }

    /** Comes after the tick's updates, as they may be stamped earlier than anything after a request. */
    void exchange() {
        lastExchange = clocks.time();
        if (wantsRequest()) {
            port().request(requireNonNull(stepper).nextRequest());
            stepper.request();
        }
        // Whatever was sent before this bound was read is taken in the same tick.
        if (policy.steps != null && isStarted()) {
            readGalt(policy.steps);
        }
    }

    void granted() {
        requireNonNull(stepper, "The RTI granted a time that was not asked for").grant();
    }

    /** Steps the clock, if it is one that steps. */
    void advance() {
        Steps steps = policy.steps;
        if (steps == null || stepper == null) {
            return;
        }
        if (!isStarted()) {
            tryToStart(steps, stepper.granted());
        } else if (!isStopped()) {
            long step = stepper.advance(galt, agenda.next());
            clocks.stepTo(stepper.time(), step);
        }
        stalls.check(isStarted() ? stepper : null, clocks.dt() == 0 && !isStopped());
    }

    /** The local clock, as the agenda counts. */
    long now() {
        return stepper == null ? Nanos.of(clocks.time()) : stepper.time();
    }

    /** The timestamp of what is sent now, or {@link TimePort#NONE}. */
    long stamp() {
        return stamp(0);
    }

    /** A clock that no regulator holds, or that is ahead of them, is on a time line of its own, which nobody should wait for. */
    long stamp(long wanted) {
        boolean shared = stepper != null && (isRegulating() || (galt != Stepper.UNBOUNDED && stepper.time() <= galt));
        return shared ? requireNonNull(stepper).stamp(wanted) : TimePort.NONE;
    }

    /** Work for a time that has come waits for the next one, so that work which adds itself again cannot hold up a tick. */
    void at(long time, Runnable work) {
        long due = Math.min(Math.max(time, now() + 1), Stepper.UNBOUNDED / 2);
        agenda.add(policy.steps == null ? due : policy.steps.roundedUp(due), Agenda.Rank.LOCAL, null, work);
    }

    /**
     * For how many seconds after a timestamp a receiver may have to do without the next update. That one is stamped up to a step later, and
     * can be two steps late at a clock that leads.
     */
    double updateHorizon() {
        return policy.steps == null ? 0 : Nanos.toSeconds(3 * policy.steps.dtFed());
    }

    /** The simulation time that a peer with the same policy may need to answer a request. */
    double roundTrip() {
        Steps steps = policy.steps;
        return steps == null ? 0 : Nanos.toSeconds(3 * steps.dtFed() + steps.lookahead());
    }

    Status.Clock status() {
        Stepper granting = policy.steps != null && policy.steps.rule().constrained ? stepper : null;
        return new Status.Clock(
                policy.steps == null ? "free" : policy.steps.rule().name().toLowerCase(Locale.ROOT),
                clocks.time(),
                clocks.isPaused(),
                granting == null ? null : Nanos.toSeconds(granting.granted()),
                granting == null || !granting.isPending() ? null : Nanos.toSeconds(granting.requested()),
                stalls.report);
    }

    private TimePort port() {
        return federation.rti().time();
    }
}
