package org.fomsmith.dynamic.internal.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fomsmith.dynamic.internal.tree.Choice;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;
import org.fomsmith.runtime.value.Bytes;

/** Where in a tree one number of a motion is. The way is worked out once, as each update goes it many times. */
final class Place {
    private final MotionField field;
    private final double factor;
    private final DataType number;

    /** The index of each part on the way. That of a variant's alternative is not used. */
    private final int[] way;

    Place(Trees trees, DataType root, MotionLayout.Slot slot) {
        this.field = MotionField.valueOf(slot.quantity().field(slot.component()));
        this.factor = slot.factor();
        this.number = slot.path().type();
        List<String> steps = slot.path().steps();
        this.way = new int[steps.size()];
        DataType outer = root;
        for (int i = 0; i < way.length; i++) {
            String step = steps.get(i);
            if (outer instanceof DataType.FixedRecord record) {
                way[i] = record.dataFields().stream()
                        .map(DataType.Field::name)
                        .toList()
                        .indexOf(step);
                outer = trees.type(record.dataFields().get(way[i]).type());
            } else if (outer instanceof DataType.Variant variant) {
                outer = trees.type(variant.alternatives().stream()
                        .filter(each -> each.name().equals(step))
                        .findFirst()
                        .orElseThrow()
                        .type());
            } else {
                way[i] = Integer.parseInt(step);
                outer = trees.type(((DataType.Array) outer).element());
            }
        }
    }

    MotionField field() {
        return field;
    }

    void read(Object tree, MotionFields fields) {
        Object part = tree;
        for (int index : way) {
            part = partOf(part, index);
        }
        fields.put(field, ((Number) part).doubleValue() * factor);
    }

    /** A copy of a tree, with this number taken from some fields. */
    Object written(Object tree, MotionFields fields) {
        return with(tree, 0, leaf(fields.get(field) / factor));
    }

    private static Object partOf(Object tree, int index) {
        return tree instanceof Choice choice
                ? Objects.requireNonNull(choice.data())
                : tree instanceof Bytes octets ? Long.valueOf(octets.get(index)) : ((List<?>) tree).get(index);
    }

    private Object with(Object tree, int step, Object leaf) {
        if (step == way.length) {
            return leaf;
        }
        Object inner = with(partOf(tree, way[step]), step + 1, leaf);
        if (tree instanceof Choice choice) {
            return new Choice(choice.discriminant(), inner);
        }
        if (tree instanceof Bytes octets) {
            byte[] copy = octets.toArray();
            copy[way[step]] = ((Long) inner).byteValue();
            return Bytes.copyOf(copy);
        }
        List<Object> parts = new ArrayList<>((List<?>) tree);
        parts.set(way[step], inner);
        return List.copyOf(parts);
    }

    private Object leaf(double value) {
        if (number instanceof DataType.Scalar scalar && scalar.primitive().kind() == Primitive.Kind.FLOAT) {
            return scalar.primitive().size() == 4 ? (double) (float) value : value;
        }
        return (long) value;
    }
}
