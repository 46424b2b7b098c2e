package org.fomsmith.runtime.internal.model;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;

/** Where in a class's attributes its motion is. */
public final class MotionBinding {
    /** One attribute, and the numbers that it carries. */
    public record Part<V>(
            Attribute<?, V> attribute,
            Set<MotionField> fields,
            BiConsumer<V, MotionFields> reader,
            BiFunction<V, MotionFields, V> writer,
            V blank) {
        /** Puts the numbers of the attribute's value, if it has one, into fields. */
        public void read(Values values, MotionNumbers into) {
            V value = values.find(attribute);
            if (value != null) {
                reader.accept(value, into);
            }
        }

        /** The attribute's value with other numbers. */
        public V written(Values values, MotionNumbers from) {
            V value = values.find(attribute);
            return writer.apply(value == null ? blank : value, from);
        }
    }

    private final List<Part<?>> parts;
    private final Set<MotionField> fields = EnumSet.noneOf(MotionField.class);
    private final BitSet attributes = new BitSet();
    private final Attribute<?, ?> position;

    /** A binding with the given parts, of which the first has the position. */
    public MotionBinding(List<Part<?>> parts) {
        this.parts = parts;
        this.position = parts.get(0).attribute();
        for (Part<?> part : parts) {
            fields.addAll(part.fields());
            attributes.set(part.attribute().index());
        }
    }

    /** The attributes with their numbers. */
    public List<Part<?>> parts() {
        return parts;
    }

    public boolean carries(MotionField field) {
        return fields.contains(field);
    }

    /** The attribute without which there is no motion. */
    public Attribute<?, ?> position() {
        return position;
    }

    /** Whether any of some attributes, given by index, carries motion. */
    public boolean isIn(BitSet indexes) {
        return attributes.intersects(indexes);
    }

    public boolean isIn(int index) {
        return attributes.get(index);
    }

    /** The numbers in some attributes, given by index. */
    public MotionNumbers read(Values values, BitSet indexes) {
        MotionNumbers read = new MotionNumbers();
        readInto(read, values, indexes);
        return read;
    }

    /** As {@link #read}, in place of what some fields hold. */
    public void readInto(MotionNumbers read, Values values, BitSet indexes) {
        read.clear();
        for (int i = 0; i < parts.size(); i++) {
            if (indexes.get(parts.get(i).attribute().index())) {
                parts.get(i).read(values, read);
            }
        }
    }
}
