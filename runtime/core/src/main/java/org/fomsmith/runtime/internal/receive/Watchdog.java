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

/** Asks silent objects whether they are alive, and times out those that do not answer. */
public final class Watchdog {
    /** An object is asked so often between half the timeout and all of it, so that heavy loss does not time a live one out. */
    private static final int PROBES = 12;

    /** A silent object: when it was last heard, when it times out, and how often it has been asked so far. */
    private record Doubt(ReflectedObject reflected, double heard, double deadline, int probes) {}

    private final Clocks clocks;
    private final Interests interests;
    private final Requests requests;
    private final PerClass<LivenessSettings> liveness;

    /** An update only notes its time, and the next look at its object finds that. */
    private final Timers<ReflectedObject> looks = new Timers<>(ReflectedObject::isRemoved, this::look);

    private final Timers<Doubt> doubts = new Timers<>(doubt -> doubt.reflected().isRemoved(), this::ask);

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
        looks.clear();
        doubts.clear();
    }

    public void runDue() {
        doubts.runDue(clocks.running());
        looks.runDue(clocks.running());
    }

    private double timeoutOf(ReflectedObject reflected) {
        return liveness.in(reflected.object().objectClass()).timeout();
    }

    private void listen(ReflectedObject reflected) {
        looks.at(reflected.lastHeard() + timeoutOf(reflected) / 2, reflected);
    }

    private void look(ReflectedObject reflected) {
        double now = clocks.running();
        double heard = reflected.lastHeard();
        double timeout = timeoutOf(reflected);
        if (heard + timeout / 2 > now + Timers.TOLERANCE) {
            listen(reflected);
        } else {
            // After a long gap between ticks, the owner still gets time to answer.
            ask(new Doubt(reflected, heard, Math.max(heard + timeout, now + timeout / 4), 0));
        }
    }

    private void ask(Doubt doubt) {
        ReflectedObject reflected = doubt.reflected();
        if (reflected.lastHeard() > doubt.heard()) {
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
        double deadline = doubt.deadline();
        if (!object.isTimedOut() && now + Timers.TOLERANCE >= deadline) {
            timeOut(reflected);
        }
        requests.add(object, probe(valued, doubt.probes()));
        // A timed-out object is still asked now and then, as a parked one whose owner is back would not speak first.
        double next = object.isTimedOut() ? now + timeout / 2 : Math.min(deadline, now + timeout / 2 / PROBES);
        doubts.at(next, new Doubt(reflected, doubt.heard(), deadline, doubt.probes() + 1));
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
