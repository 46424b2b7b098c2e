package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.MotionBinding;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.MotionField;
import org.fomsmith.runtime.motion.MotionFields;

/** Sends at most one update for each object in a tick: its changes, its motion where that has strayed, and what was asked for. */
final class Sender {
    private final Session session;
    private final Timers heartbeats = new Timers();
    /** Only these are visited in a tick, in the order of their first change. */
    private final Set<Outbox> pending = new LinkedHashSet<>();

    Sender(Session session) {
        this.session = session;
    }

    static <V> byte[] encode(Member<V> member, V value) {
        try {
            return member.codec().encode(value);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot send " + member + ": " + e.getMessage(), e);
        }
    }

    /** Setting the numbers of a motion directly ends what move() began; setting something beside them does not. */
    <V> void set(Outbox outbox, Attribute<?, V> attribute, V value) {
        MotionFields before = outbox.truth == null ? null : motionIn(outbox.object, attribute);
        outbox.set(attribute, value);
        if (before != null && !before.matches(motionIn(outbox.object, attribute))) {
            outbox.truth = null;
            outbox.moved = false;
        }
        pending.add(outbox);
    }

    private static MotionFields motionIn(ObjectState object, Attribute<?, ?> attribute) {
        BitSet index = new BitSet();
        index.set(attribute.index());
        return object.objectClass().motionBinding().orElseThrow().read(object.values, index);
    }

    void move(Outbox outbox, Motion truth) {
        Motion timed =
                Double.isNaN(truth.time()) ? truth.withTime(session.clocks().liveTime()) : truth;
        // How often a held clock is ticked depends on chance, so to repeat a move must change nothing.
        if (outbox.truth == null || outbox.truth.time() != timed.time() || !outbox.truth.equals(timed)) {
            outbox.truth = timed;
            outbox.datedEarly =
                    Double.isNaN(truth.time()) && !session.timekeeper().isStarted();
            outbox.moved = true;
            pending.add(outbox);
        }
    }

    /** However many ask before the next tick, that sends one answer. */
    void answer(ObjectState object, BitSet attributes) {
        if (object.outbox != null && session.liveness().in(object.objectClass()).answers) {
            object.outbox.requested.or(attributes);
            pending.add(object.outbox);
        }
    }

    /** Starts the periodic heartbeat of a holding, if its class has one. */
    void beat(Holding<?> holding) {
        Duration period = session.liveness().in(holding.objectClass()).heartbeat;
        if (!period.isZero()) {
            heartbeats.at(session.clocks().wall() + Clocks.seconds(period), () -> {
                if (holding.outbox.holdings.contains(holding)) {
                    holding.outbox.requested.or(holding.owned);
                    pending.add(holding.outbox);
                    beat(holding);
                }
            });
        }
    }

    /** An update that the RTI refuses stays pending, with those behind it. */
    void sendPending() {
        heartbeats.runDue(session.clocks().wall());
        for (Iterator<Outbox> each = pending.iterator(); each.hasNext(); ) {
            send(each.next());
            each.remove();
        }
    }

    /** Sends an object's changes ahead of the tick, because it or some of its attributes are about to go. */
    void flush(Outbox outbox) {
        if (pending.contains(outbox)) {
            send(outbox);
            pending.remove(outbox);
        }
    }

    private void send(Outbox outbox) {
        ObjectState object = outbox.object;
        MotionBinding binding = object.objectClass().motionBinding().orElse(null);
        if (outbox.datedEarly && outbox.truth != null) {
            outbox.truth = outbox.truth.withTime(session.clocks().time());
        }
        outbox.datedEarly = false;
        long stamp = outbox.stamp(session.timekeeper());
        double validAt = session.clocks().validity(stamp);
        BitSet owned = outbox.owned();
        BitSet carried = (BitSet) outbox.changed.clone();
        carried.or(outbox.requested);
        boolean strayed = binding != null && outbox.moved && hasStrayed(outbox, binding, validAt);
        for (Holding<?> holding : outbox.holdings) {
            if (holding.publication.sendsAll() && (strayed || carried.intersects(holding.owned))) {
                carried.or(holding.owned);
            }
        }
        carried.and(owned);
        if (binding != null
                && (strayed
                        || binding.isIn(carried)
                        || session.fom().travelsWithMotion(object.objectClass(), carried))) {
            bringMotionUpToDate(outbox, binding, owned, carried, validAt);
        }
        MemberValues update = new MemberValues(carried.cardinality());
        carried.stream()
                .forEach(index -> add(outbox, object.objectClass().members().get(index), update));
        if (update.size() > 0) {
            session.rti()
                    .update(
                            object.instance,
                            update,
                            session.tags()
                                    .write(
                                            Fom.Tag.UPDATE,
                                            outbox.nextTag,
                                            session.clocks().instant()),
                            stamp);
            if (binding != null && binding.isIn(carried)) {
                requireNonNull(object.reckoner)
                        .accept(
                                binding.read(object.values, carried),
                                validAt,
                                session.clocks().time());
            }
            outbox.sent();
        }
        outbox.requested.clear();
        outbox.moved = false;
    }

    /** Where timestamps come in steps, the model must also last until the next update could take effect. */
    private boolean hasStrayed(Outbox outbox, MotionBinding binding, double validAt) {
        Motion truth = outbox.truth;
        Motion sent = outbox.sentTruth;
        if (truth == null) {
            return false;
        }
        Reckoner reckoner = requireNonNull(outbox.object.reckoner);
        boolean turns = binding.fields().contains(MotionField.ORIENTATION_X);
        double horizon = session.timekeeper().updateHorizon();
        return sent == null
                || sent.algorithm() != truth.algorithm()
                || sent.isFrozen() != truth.isFrozen()
                || reckoner.isOff(truth.at(validAt), turns)
                || (horizon > 0 && reckoner.isOff(truth.at(validAt + horizon), turns));
    }

    /** An update says that its values hold at its timestamp, or else now, so motion that goes into one is first extrapolated to then. */
    private void bringMotionUpToDate(
            Outbox outbox, MotionBinding binding, BitSet owned, BitSet carried, double validAt) {
        Reckoner reckoner = requireNonNull(outbox.object.reckoner);
        Motion truth = outbox.truth;
        MotionFields fields = truth == null
                ? reckoner.fieldsAt(validAt)
                : MotionFields.of(
                        reckoner.settings().isEnabled() ? truth.at(validAt) : truth,
                        binding.fields(),
                        reckoner.settings().rvbAcceleration());
        boolean together = truth != null || session.fom().travelsWithMotion(outbox.object.objectClass(), carried);
        for (MotionBinding.Part<?> part : binding.parts()) {
            int index = part.attribute().index();
            boolean stale = !outbox.changed.get(index)
                    && outbox.object.contains(part.attribute())
                    && (together || carried.get(index));
            if (owned.get(index) && (truth != null || stale)) {
                write(outbox, part, fields);
                carried.set(index);
            }
        }
        outbox.sentTruth = truth;
    }

    private static <V> void write(Outbox outbox, MotionBinding.Part<V> part, MotionFields fields) {
        outbox.set(part.attribute(), part.written(outbox.object.values, fields));
    }

    private static <V> void add(Outbox outbox, Attribute<?, V> attribute, MemberValues update) {
        V value = outbox.object.values.find(attribute);
        if (value != null) {
            byte[] bytes = outbox.encoded.get(attribute.index());
            update.add(attribute.index(), bytes != null ? bytes : encode(attribute, value));
        }
    }
}
