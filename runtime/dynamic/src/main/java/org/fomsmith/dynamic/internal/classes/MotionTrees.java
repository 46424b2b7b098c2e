package org.fomsmith.dynamic.internal.classes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.dynamic.internal.tree.Choice;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;

/** Copies the numbers of a motion out of the tree of one attribute, and into it. */
public final class MotionTrees {
    /** Room for the data of a variant's alternative. */
    private static final int SPARE_BYTES = 256;

    private final Trees trees;
    private final MotionLayout layout;
    private final DataType type;
    private final boolean isSpatial;
    private final List<MotionLayout.Slot> slots;

    public MotionTrees(Trees trees, MotionLayout layout, Member member) {
        this.trees = trees;
        this.layout = layout;
        this.type = trees.type(member.type());
        this.isSpatial = member.equals(layout.spatial());
        this.slots = layout.slots().stream()
                .filter(slot -> slot.path().member().equals(member))
                .toList();
    }

    Set<MotionField> fields() {
        return isSpatial
                ? EnumSet.allOf(MotionField.class)
                : slots.stream().map(MotionTrees::field).collect(Collectors.toSet());
    }

    Object blank() {
        return blank(type);
    }

    private Object blank(DataType of) {
        Layout size = trees.layout(of);
        return new TreeCodec(trees, of)
                .decode(new byte[size.minSize() + (size.fixed() || size.openEnded() ? 0 : SPARE_BYTES)]);
    }

    /** What an alternative does not carry is zero, and an algorithm without data leaves the object where it is. */
    public void read(Object tree, MotionFields fields) {
        List<MotionLayout.Slot> present = slots;
        if (isSpatial) {
            long algorithm = ((Choice) tree).discriminant();
            present = layout.alternatives().getOrDefault(algorithm, List.of());
            if (!present.isEmpty()) {
                fields.putZeros();
            }
            fields.put(MotionField.ALGORITHM, present.isEmpty() ? 1 : (double) algorithm);
        }
        for (MotionLayout.Slot slot : present) {
            Trees.Part part = new Trees.Part("", type, tree);
            for (String step : slot.path().steps()) {
                part = trees.parts(part.type(), part.tree()).get(indexOf(step, part.type()));
            }
            fields.put(field(slot), ((Number) part.tree()).doubleValue() * slot.factor());
        }
    }

    Object written(Object tree, MotionFields fields) {
        Object result = tree;
        List<MotionLayout.Slot> present = slots;
        if (isSpatial) {
            long wanted = (long) fields.get(MotionField.ALGORITHM);
            long algorithm = layout.alternatives().containsKey(wanted) ? wanted : 1;
            String data = new Choice(algorithm, null)
                    .alternativeIn((DataType.Variant) type)
                    .orElseThrow()
                    .type();
            present = layout.alternatives().getOrDefault(algorithm, List.of());
            result = new Choice(algorithm, blank(trees.type(data)));
        }
        for (MotionLayout.Slot slot : present) {
            result = with(
                    type,
                    result,
                    slot.path().steps(),
                    number(slot.path().type(), fields.get(field(slot)) / slot.factor()));
        }
        return result;
    }

    private Object with(DataType outer, Object tree, List<String> steps, Object number) {
        if (steps.isEmpty()) {
            return number;
        }
        int index = indexOf(steps.get(0), outer);
        Trees.Part part = trees.parts(outer, tree).get(index);
        Object inner = with(part.type(), part.tree(), steps.subList(1, steps.size()), number);
        if (tree instanceof Choice choice) {
            return new Choice(choice.discriminant(), inner);
        }
        List<Object> parts = new ArrayList<>((List<?>) tree);
        parts.set(index, inner);
        return List.copyOf(parts);
    }

    /** A variant's alternative follows its discriminant. */
    private static int indexOf(String step, DataType outer) {
        if (outer instanceof DataType.FixedRecord record) {
            return record.dataFields().stream()
                    .map(DataType.Field::name)
                    .toList()
                    .indexOf(step);
        }
        return outer instanceof DataType.Variant ? 1 : Integer.parseInt(step);
    }

    private static Object number(DataType type, double value) {
        if (type instanceof DataType.Scalar scalar && scalar.primitive().kind() == Primitive.Kind.FLOAT) {
            return scalar.primitive().size() == 4 ? (double) (float) value : value;
        }
        return (long) value;
    }

    private static MotionField field(MotionLayout.Slot slot) {
        return MotionField.valueOf(slot.quantity().field(slot.component()));
    }
}
