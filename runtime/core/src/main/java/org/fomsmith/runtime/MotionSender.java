package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.support.motion.MotionField;

/** Decides when an object's motion has to be sent, and writes it into the attributes that carry it. */
final class MotionSender {
    private final Session session;

    MotionSender(Session session) {
        this.session = session;
    }

    /** Takes the true motion, and tells whether that is news. */
    boolean move(Outbox outbox, Motion truth) {
        boolean undated = truth.time().isEmpty();
        Motion dated = undated ? truth.withTime(session.time().liveTime()) : truth;
        // How often a held clock is ticked depends on chance, so to repeat a move must change nothing.
        if (outbox.truth != null && outbox.truth.time().equals(dated.time()) && outbox.truth.equals(dated)) {
            return false;
        }
        outbox.truth = dated;
        outbox.datedEarly = undated && !session.time().isStarted();
        outbox.moved = true;
        return true;
    }

    /** Setting the numbers of a motion directly ends what move() began; setting something beside them does not. */
    <V> void setBesideTruth(Outbox outbox, Attribute<?, V> attribute, V value) {
        MotionBinding binding =
                ObjectClassDescriptor.motionOf(outbox.object.objectClass()).orElseThrow();
        BitSet index = new BitSet();
        index.set(attribute.index());
        MotionNumbers before = binding.read(outbox.object.values, index);
        outbox.set(attribute, value);
        if (!before.matches(binding.read(outbox.object.values, index))) {
            outbox.truth = null;
            outbox.sentTruth = null;
            outbox.moved = false;
        }
    }

    /** A motion that is set as one attribute, in the federation's own FOM, goes out as it is. */
    boolean mayAddTo(Outbox outbox) {
        Reckoner reckoner = outbox.object.reckoner;
        return reckoner != null
                && (outbox.truth != null
                        || !reckoner.isOneAttribute()
                        || !session.fom().mappings().isEmpty());
    }

    /** Where timestamps come in steps, the model must also last until the next update could take effect. */
    boolean hasStrayed(Outbox outbox, double validAt) {
        if (outbox.truth == null || !outbox.moved) {
            return false;
        }
        if (outbox.datedEarly) {
            outbox.truth = outbox.truth.withTime(session.clocks().time());
            outbox.datedEarly = false;
        }
        Motion truth = outbox.truth;
        Motion sent = outbox.sentTruth;
        Reckoner reckoner = requireNonNull(outbox.object.reckoner);
        double horizon = session.time().updateHorizon();
        return sent == null
                || sent.algorithm() != truth.algorithm()
                || sent.isFrozen() != truth.isFrozen()
                || reckoner.isOff(truth.at(validAt))
                || (horizon > 0 && reckoner.isOff(truth.at(validAt + horizon)));
    }

    /** An update says that its values hold at its timestamp, or else now, so motion that goes into one is first extrapolated to then. */
    void bringUpToDate(Outbox outbox, boolean strayed, BitSet owned, BitSet carried, double validAt) {
        ObjectState object = outbox.object;
        MotionBinding binding =
                ObjectClassDescriptor.motionOf(object.objectClass()).orElse(null);
        boolean dragged = session.fom().travelsWithMotion(object.objectClass(), carried);
        if (binding == null || !(strayed || dragged || binding.isIn(carried))) {
            return;
        }
        Reckoner reckoner = requireNonNull(object.reckoner);
        Motion truth = outbox.truth;
        MotionNumbers fields = truth == null
                ? reckoner.fieldsAt(validAt)
                : MotionNumbers.of(
                        reckoner.settings().isEnabled() ? truth.at(validAt) : truth,
                        binding.fields(),
                        reckoner.settings().rvbAcceleration());
        // A variant without data has no position to move on, and is repeated as it is.
        boolean canMoveOn = !reckoner.isOneAttribute() || fields.contains(MotionField.POSITION_X);
        for (MotionBinding.Part<?> part : binding.parts()) {
            int index = part.attribute().index();
            boolean stale = canMoveOn
                    && !outbox.changed.get(index)
                    && object.contains(part.attribute())
                    && (dragged || carried.get(index));
            if (owned.get(index) && (truth != null || stale)) {
                write(outbox, part, fields);
            }
        }
        outbox.sentTruth = truth;
    }

    private static <V> void write(Outbox outbox, MotionBinding.Part<V> part, MotionNumbers fields) {
        outbox.set(part.attribute(), part.written(outbox.object.values, fields));
    }

    /** The sender runs the same model as the receivers. */
    void noteSent(Outbox outbox, double validAt) {
        Reckoner reckoner = outbox.object.reckoner;
        if (reckoner != null && reckoner.binding().isIn(outbox.changed)) {
            reckoner.acceptOwn(
                    outbox.object.values,
                    outbox.changed,
                    validAt,
                    session.clocks().time());
        }
    }
}
