package org.fomsmith.codegen.internal.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Alternative;
import org.fomsmith.parser.internal.model.DataType.Enumerator;
import org.fomsmith.parser.internal.model.DataType.Field;
import org.fomsmith.parser.internal.model.Types;

/** Finds why values of an old data type would be misread as a new one. A part that keeps its type's name is compared elsewhere. */
final class WireComparison {
    private final Types oldTypes;
    private final Types newTypes;
    private final Layouts oldLayouts;
    private final Layouts newLayouts;
    private final Set<List<String>> comparing = new HashSet<>();

    WireComparison(Types oldTypes, Types newTypes) {
        this.oldTypes = oldTypes;
        this.newTypes = newTypes;
        this.oldLayouts = new Layouts(oldTypes);
        this.newLayouts = new Layouts(newTypes);
    }

    /** For something whose type was one and is now another: nothing, if both have the same bytes. */
    List<String> ofUse(String what, String oldType, String newType) {
        List<String> pair = List.of(oldType, newType);
        if (oldType.equals(newType) || !comparing.add(pair)) {
            return List.of();
        }
        List<String> reasons = of(oldTypes.get(oldType), newTypes.get(newType));
        comparing.remove(pair);
        return reasons.isEmpty()
                ? List.of()
                : List.of(what + " was a " + oldType + " and is now a " + newType + ": " + reasons.get(0));
    }

    List<String> of(DataType before, DataType after) {
        if (!shape(before).equals(shape(after))) {
            return List.of("it was " + shape(before) + ", and is now " + shape(after));
        }
        if (before instanceof DataType.Enumeration old && after instanceof DataType.Enumeration now) {
            return enumerators(old, now);
        }
        if (before instanceof DataType.Array old && after instanceof DataType.Array now) {
            return ofUse("its element", old.element(), now.element());
        }
        if (before instanceof DataType.FixedRecord old && after instanceof DataType.FixedRecord now) {
            return fields(old.fields(), now.fields());
        }
        return before instanceof DataType.Variant old && after instanceof DataType.Variant now
                ? alternatives(old, now)
                : List.of();
    }

    /** All that matters on the wire of a type itself, without its parts. */
    private static String shape(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return scalar.primitive() + (scalar.units().isEmpty() ? "" : " in " + scalar.units());
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return "an enumeration on " + enumeration.primitive();
        }
        if (type instanceof DataType.Array array) {
            return "a " + words(array.encoding()) + " array of " + array.cardinality() + " elements";
        }
        if (type instanceof DataType.Variant variant) {
            return "a variant (" + words(variant.encoding()) + ")";
        }
        return type instanceof DataType.FixedRecord record
                ? "a record of " + record.fields().size() + " field(s)"
                : "raw bytes";
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static List<String> enumerators(DataType.Enumeration old, DataType.Enumeration now) {
        Map<String, List<Long>> values = new HashMap<>();
        now.enumerators().forEach(each -> values.put(each.declaration().name(), each.values()));
        Set<Long> listed = values.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        List<String> reasons = new ArrayList<>();
        for (Enumerator each : old.enumerators()) {
            String name = each.declaration().name();
            List<Long> newValues = values.get(name);
            if (newValues != null && !newValues.containsAll(each.values())) {
                reasons.add(name + " was " + each.values() + ", and is now " + newValues);
            } else if (newValues == null && !listed.containsAll(each.values())) {
                reasons.add(name + " " + each.values() + " is no longer listed");
            }
        }
        return reasons;
    }

    private List<String> fields(List<Field> old, List<Field> now) {
        List<String> newNames = now.stream().map(Field::name).toList();
        List<String> reasons = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            Field field = old.get(i);
            int place = newNames.indexOf(field.name());
            if (!field.padding() && place >= 0 && place != i) {
                reasons.add("the field " + field.name() + " has moved from place " + (i + 1) + " to " + (place + 1));
            }
            reasons.addAll(
                    ofUse("the field " + field.name(), field.type(), now.get(i).type()));
        }
        return reasons;
    }

    private List<String> alternatives(DataType.Variant old, DataType.Variant now) {
        Set<String> reasons =
                new LinkedHashSet<>(ofUse("the discriminant", old.discriminantType(), now.discriminantType()));
        Set<Long> values = new TreeSet<>();
        Stream.concat(old.alternatives().stream(), now.alternatives().stream())
                .forEach(each -> values.addAll(each.values()));
        // One value that neither lists stands for all that only HLAother can select.
        values.add(LongStream.iterate(0, value -> value + 1)
                .filter(value -> !values.contains(value))
                .findFirst()
                .orElseThrow());
        for (long value : values) {
            Optional<Alternative> before = selected(old, value);
            Optional<Alternative> after = selected(now, value);
            if (before.isPresent() && after.isPresent()) {
                reasons.addAll(ofUse(
                        "the alternative " + before.get().name(),
                        before.get().type(),
                        after.get().type()));
            } else if (before.isPresent()) {
                reasons.add("what selected the alternative " + before.get().name() + " now selects no data");
            } else if (after.isPresent() && !now.encoding().statesLength()) {
                reasons.add("the alternative " + after.get().name()
                        + " is new, and this encoding does not let a reader skip it");
            }
        }
        if (reasons.isEmpty()
                && oldLayouts.of(old.name()).boundary()
                        != newLayouts.of(now.name()).boundary()) {
            reasons.add("its boundary was " + oldLayouts.of(old.name()).boundary() + ", and is now "
                    + newLayouts.of(now.name()).boundary());
        }
        return List.copyOf(reasons);
    }

    private static Optional<Alternative> selected(DataType.Variant variant, long value) {
        return variant.alternatives().stream()
                .filter(each -> each.values().contains(value) != each.other())
                .findFirst();
    }
}
