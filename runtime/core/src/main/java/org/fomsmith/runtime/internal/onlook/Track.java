package org.fomsmith.runtime.internal.onlook;

import java.util.BitSet;
import java.util.Optional;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.support.motion.MotionField;
import org.jspecify.annotations.Nullable;

/** The values of an object outside any Ambassador, with its motion reckoned as a receiver would. */
public final class Track {
    private final Values values;
    private final @Nullable Reckoner reckoner;
    private final BitSet carried = new BitSet();
    private double updatedAt;

    public Track(ObjectClass<?, ?> type) {
        this.values = new Values(type);
        this.reckoner = ObjectClassDescriptor.motionOf(type)
                .map(binding -> new Reckoner(binding, DeadReckoning.DEFAULT))
                .orElse(null);
    }

    /** Whether the class carries a velocity, without which there is nothing to extrapolate. */
    public boolean hasVelocity() {
        return reckoner != null && reckoner.binding().carries(MotionField.VELOCITY_X);
    }

    /** Takes one value of an update. */
    public <V> void put(Attribute<?, V> attribute, V value) {
        values.set(attribute, value);
        carried.set(attribute.index());
    }

    /** The attribute that has the position, if the class moves. */
    public Optional<Attribute<?, ?>> position() {
        return Optional.ofNullable(reckoner).map(each -> each.binding().position());
    }

    /** Ends an update, whose values hold at a time in seconds. */
    public void endUpdate(double time) {
        if (reckoner != null && reckoner.binding().isIn(carried)) {
            reckoner.acceptOwn(values, carried, time, time);
            updatedAt = time;
        }
        carried.clear();
    }

    /** It is empty without a position. */
    public Optional<Motion> motionAt(double time) {
        return reckoner == null ? Optional.empty() : Optional.ofNullable(reckoner.exact(time));
    }

    /** The value that an attribute would be sent with at a time, or null if it has had none. */
    public <V> @Nullable V valueAt(Attribute<?, V> attribute, double time) {
        V value = values.find(attribute);
        if (value == null || reckoner == null) {
            return value;
        }
        for (MotionBinding.Part<?> part : reckoner.binding().parts()) {
            if (part.attribute().equals(attribute)) {
                MotionNumbers moved = reckoner.fieldsAt(time);
                if (!reckoner.isOneAttribute() || !moved.matches(reckoner.fieldsAt(updatedAt))) {
                    Values written = new Values(values.owner());
                    write(part, moved, written);
                    return written.find(attribute);
                }
            }
        }
        return value;
    }

    private <V> void write(MotionBinding.Part<V> part, MotionNumbers numbers, Values into) {
        into.set(part.attribute(), part.written(values, numbers));
    }
}
