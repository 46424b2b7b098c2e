package org.fomsmith.dynamic.internal.classes;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.dynamic.internal.tree.Choice;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;

/** Copies the numbers of a motion out of the tree of one attribute, and into it. */
final class MotionTrees {
    /** Room for the data of a variant's alternative. */
    private static final int SPARE_BYTES = 256;

    private static final long STATIC = 1;

    /** The numbers that one algorithm carries, and its variant with all of them zero. */
    private record Alternative(List<Place> places, Choice blank) {}

    private final Trees trees;
    private final DataType type;
    private final boolean isSpatial;
    private final List<Place> places;
    private final Map<Long, Alternative> alternatives = new HashMap<>();

    MotionTrees(Trees trees, MotionLayout layout, Member member) {
        this.trees = trees;
        this.type = trees.type(member.type());
        this.isSpatial = member.equals(layout.spatial());
        this.places = placesOf(
                layout.slots().stream().filter(slot -> slot.path().member().equals(member)));
        if (isSpatial) {
            layout.alternatives().forEach((algorithm, slots) -> {
                String data = new Choice(algorithm, null)
                        .alternativeIn((DataType.Variant) type)
                        .orElseThrow()
                        .type();
                alternatives.put(
                        algorithm,
                        new Alternative(placesOf(slots.stream()), new Choice(algorithm, blank(trees.type(data)))));
            });
        }
    }

    private List<Place> placesOf(Stream<MotionLayout.Slot> slots) {
        return slots.map(slot -> new Place(trees, type, slot)).toList();
    }

    Set<MotionField> fields() {
        return isSpatial
                ? EnumSet.allOf(MotionField.class)
                : places.stream().map(Place::field).collect(Collectors.toSet());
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
    void read(Object tree, MotionFields fields) {
        Alternative alternative = isSpatial ? alternatives.get(((Choice) tree).discriminant()) : null;
        if (alternative != null) {
            fields.putZeros();
        }
        if (isSpatial) {
            fields.put(MotionField.ALGORITHM, (double)
                    (alternative == null ? STATIC : alternative.blank().discriminant()));
        }
        (alternative == null ? places : alternative.places()).forEach(place -> place.read(tree, fields));
    }

    Object written(Object tree, MotionFields fields) {
        Alternative alternative =
                alternatives.getOrDefault((long) fields.get(MotionField.ALGORITHM), alternatives.get(STATIC));
        Object result = alternative == null ? tree : alternative.blank();
        for (Place place : alternative == null ? places : alternative.places()) {
            result = place.written(result, fields);
        }
        return result;
    }
}
