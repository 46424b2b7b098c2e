package org.fomsmith.runtime.internal.receive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Timers;
import org.jspecify.annotations.Nullable;

/** Asks silent objects whether they are alive, and times out those that do not answer. */
public final class Watchdog {
    /** An object is asked so often between half the timeout and all of it, so that heavy loss does not time a live one out. */
    private static final int PROBES = 12;

    /**
     * A look at an object. An update only notes its time, and the next look finds that.
     *
     * @param heard when the object had last been heard as the timer was set
     * @param doubt null until it has first been asked
     */
    private record Check(
            ReflectedObject reflected,
            double heard,
            @Nullable Doubt doubt) {}

    /** When a silent object times out, and how often it has been asked so far. */
    private record Doubt(double deadline, int probes) {}

    private final Clocks clocks;
    private final Interests interests;
    private final Requests requests;
    private final PerClass<LivenessSettings> liveness;
    private final Timers<Check> timers = new Timers<>(check -> check.reflected().isRemoved(), this::check);

    public Watchdog(Clocks clocks, Interests interests, Requests requests, PerClass<LivenessSettings> liveness) {
        this.clocks = clocks;
        this.interests = interests;
        this.requests = requests;
        this.liveness = liveness;
    }

    void watch(ReflectedObject reflected) {
        reflected.setLastHeard(clocks.running());
        if (timeoutOf(reflected) > 0) {
            listen(reflected);
        }
    }

    /** Notes an update. If that ends a timeout, all that may have been missed is asked for. */
    void heard(ReflectedObject reflected, MessageHeader message) {
        reflected.setLastHeard(clocks.running());
        reflected.setTimestamped(clocks.follows(message.timestamp()));
        if (reflected.object().isTimedOut()) {
            reflected.object().revive();
            requests.refresh(reflected.object());
        }
    }

    /** An object's silence counts from the moment at which this federate gave up some of it. */
    public void restart(ObjectState object) {
        ReflectedObject reflected = ReflectedObject.of(object.instance());
        if (reflected != null) {
            reflected.setLastHeard(clocks.running());
        }
    }

    void clear() {
        timers.clear();
    }

    public void runDue() {
        timers.runDue(clocks.running());
    }

    private double timeoutOf(ReflectedObject reflected) {
        return liveness.in(reflected.object().objectClass()).timeout();
    }

    private void listen(ReflectedObject reflected) {
        timers.at(reflected.lastHeard() + timeoutOf(reflected) / 2, new Check(reflected, reflected.lastHeard(), null));
    }

    private void check(Check check) {
        ReflectedObject reflected = check.reflected();
        if (reflected.lastHeard() > check.heard()) {
            listen(reflected);
            return;
        }
        ObjectState object = reflected.object();
        BitSet valued = object.withValues(requests.obtainable(object));
        // An owner answers only with values, so an object that has never had one cannot show that it is alive.
        // One in logical time need not: its answer may be steps away, and a regulator that hangs holds time.
        if (reflected.isTimestamped() || valued.isEmpty()) {
            watch(reflected);
            return;
        }
        double now = clocks.running();
        double timeout = timeoutOf(reflected);
        // After a long gap between ticks, the owner still gets time to answer.
        Doubt doubt = check.doubt() != null
                ? check.doubt()
                : new Doubt(Math.max(check.heard() + timeout, now + timeout / 4), 0);
        double deadline = doubt.deadline();
        if (!object.isTimedOut() && now + Timers.TOLERANCE >= deadline) {
            timeOut(reflected);
        }
        requests.add(object, probe(valued, doubt.probes()));
        // A timed-out object is still asked now and then, as a parked one whose owner is back would not speak first.
        double next = object.isTimedOut() ? now + timeout / 2 : Math.min(deadline, now + timeout / 2 / PROBES);
        timers.at(next, new Check(reflected, check.heard(), new Doubt(deadline, doubt.probes() + 1)));
    }

    /** One value shows that an object is alive. But its attribute may have lost its owner, so the others take turns, and then all are asked. */
    private static BitSet probe(BitSet valued, int earlierProbes) {
        if (earlierProbes >= PROBES / 2) {
            return valued;
        }
        BitSet one = new BitSet();
        one.set(valued.stream()
                .skip(earlierProbes % valued.cardinality())
                .findFirst()
                .orElseThrow());
        return one;
    }

    /** The object leaves every subscription before any listener hears of that. */
    private void timeOut(ReflectedObject reflected) {
        ObjectState object = reflected.object();
        object.timeOut();
        reflected.setInAllOf(null);
        List<Runnable> notices = new ArrayList<>();
        requireNonNull(interests.in(object)).subscriptions().forEach(each -> each.timeOut(object, notices));
        notices.forEach(Runnable::run);
    }
}
