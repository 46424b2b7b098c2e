package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.reckoning.Truth;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.support.motion.MotionField;

/** Decides when an object's motion has to be sent, and writes it into the attributes that carry it. */
public final class MotionSender {
    private final FomDescriptor fom;
    private final Clocks clocks;
    private final TimeDriver time;
    private final LostValues lost;

    public MotionSender(FomDescriptor fom, Clocks clocks, TimeDriver time, LostValues lost) {
        this.fom = fom;
        this.clocks = clocks;
        this.time = time;
        this.lost = lost;
    }

    /** Takes the true motion. The result is false if it only repeats the last one. */
    boolean move(Outbox outbox, Motion truth) {
        boolean undated = truth.time().isEmpty();
        double validAt = undated ? time.liveTime() : truth.time().orElseThrow();
        Truth last = outbox.object().truth();
        // How often a held clock is ticked depends on chance, so a repeated move must change nothing.
        if (last != null && last.is(truth, validAt)) {
            return false;
        }
        outbox.move(truth, validAt, undated && !time.isStarted());
        return true;
    }

    /** Sets an attribute. If that changes a number of the motion, it ends what {@code move} began. */
    <V> void set(Outbox outbox, Attribute<?, V> attribute, V value) {
        ObjectState object = outbox.object();
        if (object.truth() == null
                || !requireNonNull(object.reckoner()).binding().isIn(attribute.index())) {
            outbox.set(attribute, value);
            return;
        }
        MotionBinding binding = requireNonNull(object.reckoner()).binding();
        BitSet index = new BitSet();
        index.set(attribute.index());
        MotionNumbers before = binding.read(object.values(), index);
        outbox.set(attribute, value);
        if (!before.matches(binding.read(object.values(), index))) {
            outbox.forgetTruth();
        }
    }

    /** Whether an update may need motion added. One that was set as a single attribute, without a mapping, goes out as it is. */
    boolean mayAddTo(Outbox outbox) {
        Reckoner reckoner = outbox.object().reckoner();
        return reckoner != null
                && (outbox.object().truth() != null
                        || !reckoner.isOneAttribute()
                        || !fom.mappings().isEmpty());
    }

    /** Whether the receivers' model is too far off. Where timestamps come in steps, it must also last until the next update can arrive. */
    boolean hasStrayed(Outbox outbox, double validAt) {
        Truth truth = outbox.object().truth();
        if (truth == null || !outbox.hasMoved()) {
            return false;
        }
        if (outbox.hasMovedBeforeStart()) {
            outbox.move(truth.dated(), clocks.time(), false);
        }
        Reckoner reckoner = requireNonNull(outbox.object().reckoner());
        double horizon = time.updateHorizon();
        return !truth.isOfSentKind()
                || reckoner.isOff(truth, validAt)
                || (horizon > 0 && reckoner.isOff(truth, validAt + horizon));
    }

    /** An update's values hold at its timestamp, or else now. So motion that goes into one is first extrapolated to that time. */
    void bringUpToDate(Outbox outbox, boolean strayed, BitSet owned, BitSet carried, double validAt) {
        ObjectState object = outbox.object();
        Reckoner reckoner = object.reckoner();
        boolean dragged = fom.travelsWithMotion(object.objectClass(), carried);
        if (reckoner == null || !(strayed || dragged || reckoner.binding().isIn(carried))) {
            return;
        }
        Truth truth = object.truth();
        MotionNumbers numbers = truth == null
                ? reckoner.fieldsAt(validAt)
                : MotionNumbers.of(
                        reckoner.settings().isEnabled() ? truth.dated().at(validAt) : truth.dated(),
                        reckoner.binding()::carries,
                        reckoner.settings().rvbAcceleration());
        // A variant without data has no position to extrapolate, and is repeated as it is.
        boolean extrapolates = !reckoner.isOneAttribute() || numbers.contains(MotionField.POSITION_X);
        for (MotionBinding.Part<?> part : reckoner.binding().parts()) {
            int index = part.attribute().index();
            boolean stale = extrapolates
                    && !outbox.isChanged(index)
                    && object.contains(part.attribute())
                    && (dragged || carried.get(index));
            if (owned.get(index) && (truth != null || stale)) {
                write(outbox, part, numbers);
            }
        }
        if (truth != null) {
            truth.noteSent();
        }
    }

    /** A number may not fit the type that the FOM gives it. */
    private <V> void write(Outbox outbox, MotionBinding.Part<V> part, MotionNumbers numbers) {
        try {
            outbox.set(part.attribute(), part.written(outbox.object().values(), numbers));
        } catch (IllegalArgumentException e) {
            lost.report(outbox.object(), part.attribute(), e);
        }
    }
}
