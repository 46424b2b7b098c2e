package org.fomsmith.parser.internal.motion;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.path.ValuePath;
import org.jspecify.annotations.Nullable;

/**
 * Where one class's motion is.
 *
 * @param slots the numbers that are at fixed places
 * @param spatial the attribute that is a variant with an alternative for each algorithm, as RPR's Spatial; then there are no slots
 * @param alternatives the numbers in each alternative of that, by algorithm
 */
public record MotionLayout(
        FomClass owner, List<Slot> slots, @Nullable Member spatial, SortedMap<Long, List<Slot>> alternatives) {
    /** One number of a motion, its place, and what turns it into SI. */
    public record Slot(Quantity quantity, int component, ValuePath path, double factor) {}

    /** The attributes, the position's first, each with the quantities in it. */
    public Map<Member, Set<Quantity>> quantities() {
        if (spatial != null) {
            return Map.of(spatial, EnumSet.allOf(Quantity.class));
        }
        Map<Member, Set<Quantity>> quantities = new LinkedHashMap<>();
        slots.forEach(slot -> quantities
                .computeIfAbsent(slot.path().member(), member -> EnumSet.noneOf(Quantity.class))
                .add(slot.quantity()));
        return quantities;
    }

    /** What was bound, for the build's log. */
    @Override
    public String toString() {
        Map<String, List<String>> places = new LinkedHashMap<>();
        slots.forEach(slot -> places.computeIfAbsent(slot.quantity().key(), key -> new ArrayList<>())
                .add(slot.path() + (slot.factor() == 1 ? "" : " * " + slot.factor())));
        return owner.name() + " moves by "
                + (spatial != null
                        ? spatial.name() + ", with algorithms " + alternatives.keySet()
                        : places.entrySet().stream()
                                .map(each -> each.getKey() + " = " + String.join(" ", each.getValue()))
                                .collect(joining("; ")));
    }
}
