package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.ObjectClass;

/** Asks for what discovered objects lack, asks silent ones whether they live, and times out those that do not answer. */
final class Watchdog {
    /** After this many tries, what no subscription requires is asked for ever more rarely. */
    private static final int EAGER_RETRIES = 3;

    private static final int SLOWEST_RETRY = 16;
    /** So many, between half the timeout and all of it, that heavy loss does not time a live object out. */
    private static final int PROBES = 12;

    private final Session session;
    private final Interests interests;
    private final Requests requests;
    private final Set<ObjectClass<?, ?>> warnedOf = new HashSet<>();
    private final Timers retries = new Timers();
    private final Timers silences = new Timers();

    Watchdog(Session session, Interests interests) {
        this.session = session;
        this.interests = interests;
        this.requests = new Requests(session);
    }

    void watch(ObjectState object) {
        requests.count(object, 1);
        object.lastHeard = session.clocks().running();
        complete(object);
        double timeout = Clocks.seconds(session.liveness().in(object.objectClass()).timeout);
        if (timeout > 0) {
            listen(object, timeout);
        }
    }

    void forget(ObjectState object) {
        requests.count(object, -1);
    }

    /** Starts to ask for whatever the object still lacks after an interval. The first request was the subscription's own. */
    void complete(ObjectState object) {
        double interval = Clocks.seconds(session.liveness().in(object.objectClass()).retryInterval);
        if (interval > 0 && !object.retrying) {
            object.retrying = true;
            retries.at(retryDue(interval), object, () -> retry(object, interval, 1));
        }
    }

    /** Notes an update. If that ends a timeout, all that may have been missed is asked for. */
    void heard(ObjectState object) {
        object.lastHeard = session.clocks().running();
        if (object.timedOut) {
            object.timedOut = false;
            askForAll(object);
        }
    }

    /** For an object that was not heard while it changed: it was silent, or outside a region. */
    void askForAll(ObjectState object) {
        if (!session.liveness().in(object.objectClass()).retryInterval.isZero()) {
            requests.add(object, subscribed(object));
        }
    }

    void tick() {
        retries.runDue(retryClock());
        silences.runDue(session.clocks().running());
        if (session.federation().isJoined()) {
            requests.send();
        }
    }

    private double retryClock() {
        return session.time().retryClock();
    }

    private double retryDue(double interval) {
        return retryClock() + interval + session.time().roundTrip();
    }

    private void retry(ObjectState object, double interval, int attempt) {
        BitSet missing = subscribed(object);
        object.objectClass().members().stream()
                .filter(object::contains)
                .forEach(attribute -> missing.clear(attribute.index()));
        BitSet lacking = required(object);
        lacking.and(missing);
        boolean required = !lacking.isEmpty();
        boolean expected = missing.equals(subscribed(object))
                || ObjectClassDescriptor.motionOf(object.objectClass())
                        .filter(binding -> missing.get(binding.position().index()))
                        .isPresent();
        if (missing.isEmpty() || !(required || expected)) {
            object.retrying = false;
            return;
        }
        if (required && attempt == EAGER_RETRIES + 1 && warnedOf.add(object.objectClass())) {
            warnOfHolding(object, lacking);
        }
        requests.add(object, missing);
        int slowdown =
                required ? 1 : Math.min(SLOWEST_RETRY, 1 << Math.max(0, Math.min(attempt - EAGER_RETRIES + 1, 30)));
        retries.at(retryDue(interval * slowdown), object, () -> retry(object, interval, attempt + 1));
    }

    private static void warnOfHolding(ObjectState object, BitSet lacking) {
        LOG.log(
                System.Logger.Level.WARNING,
                "\"" + object.name() + "\" is held back, as " + new AttributeSet(object.objectClass(), lacking)
                        + " is required and has not come. Its owner may not have set it. Other objects of its class are not reported.");
    }

    /** An update only notes its time. The timer finds that when it fires, and starts again from there. */
    private void listen(ObjectState object, double timeout) {
        double heard = object.lastHeard;
        silences.at(heard + timeout / 2, object, () -> {
            // After a long gap between ticks, the owner still gets time to answer.
            double deadline = Math.max(heard + timeout, session.clocks().running() + timeout / 4);
            probe(object, timeout, heard, deadline);
        });
    }

    private void probe(ObjectState object, double timeout, double heard, double deadline) {
        double now = session.clocks().running();
        if (object.lastHeard > heard) {
            listen(object, timeout);
            return;
        }
        BitSet asked = subscribed(object);

        if (object.timestamped
                || asked.stream()
                        .noneMatch(index ->
                                object.contains(object.objectClass().members().get(index)))) {
            // An owner answers only with values, so an object that has never had one cannot show that it lives.
            // One in logical time need not: its answer may be steps away, and a regulator that hangs holds time.
            object.lastHeard = now;
            listen(object, timeout);
            return;
        }
        if (!object.timedOut && now + Timers.TOLERANCE >= deadline) {
            object.timedOut = true;
            object.admittedBy = null;
            object.stop();
            requireNonNull(interests.in(object.entry.number())).subscriptions().forEach(each -> each.timeOut(object));
        }
        requests.add(object, asked);
        // A timed-out object is still asked now and then, as a parked one whose owner is back would not speak first.
        double next = object.timedOut ? now + timeout / 2 : Math.min(deadline, now + timeout / 2 / PROBES);
        silences.at(next, object, () -> probe(object, timeout, heard, deadline));
    }

    /** The attributes that others could send of an object. */
    private BitSet subscribed(ObjectState object) {
        Interests.Interest interest = interests.in(object.entry.number());
        BitSet attributes =
                interest == null ? new BitSet() : (BitSet) interest.attributes().clone();
        if (object.outbox != null) {
            attributes.andNot(object.outbox.owned());
        }
        return attributes;
    }

    /** The attributes of an object that some subscription requires. */
    private BitSet required(ObjectState object) {
        Interests.Interest interest = interests.in(object.entry.number());
        BitSet attributes = new BitSet();
        if (interest != null) {
            interest.subscriptions().forEach(each -> attributes.or(each.required));
        }
        return attributes;
    }
}
