package org.fomsmith.runtime.support;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;

/** One attribute that carries numbers of an object's motion. */
public final class MotionPart {
    private final MotionBinding.Part<?> part;

    /**
     * Says which numbers an attribute carries, and how.
     *
     * @param reader puts a value's numbers into fields
     * @param writer gives a value with the fields' numbers, and otherwise like the given one
     * @param blank stands in for the present value while there is none
     */
    public <V> MotionPart(
            Attribute<?, V> attribute,
            Set<MotionField> fields,
            BiConsumer<V, MotionFields> reader,
            BiFunction<V, MotionFields, V> writer,
            V blank) {
        this.part = new MotionBinding.Part<>(attribute, fields, reader, writer, blank);
    }

    MotionBinding.Part<?> part() {
        return part;
    }
}
