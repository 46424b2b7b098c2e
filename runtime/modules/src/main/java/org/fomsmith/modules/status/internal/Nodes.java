package org.fomsmith.modules.status.internal;

import java.util.List;
import org.fomsmith.dynamic.internal.tree.Octets;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Shows the decoded tree of a value as people read it: with units, markings as text, and latitude and longitude. */
record Nodes(Trees trees) {
    private static final int MOST_ELEMENTS = 1000;

    Node of(String name, DataType type, Object tree) {
        if (tree instanceof Bytes octets) {
            return Node.leaf(name, Octets.text(type, octets), null);
        }
        if (tree instanceof String text) {
            return Node.leaf(name, text, null);
        }
        if (tree instanceof Number) {
            String units = type instanceof DataType.Scalar scalar ? scalar.units() : "";
            return Node.leaf(
                    name,
                    ToJson.of(trees, type, tree).getAsString(),
                    units.isEmpty() || units.equals("NA") ? null : units);
        }
        List<Trees.Part> parts = trees.parts(type, tree);
        String note =
                parts.size() > MOST_ELEMENTS ? "the first " + MOST_ELEMENTS + " of " + parts.size() : placeOf(parts);
        return new Node(
                name,
                parts.isEmpty() ? "(none)" : null,
                note,
                parts.stream()
                        .limit(MOST_ELEMENTS)
                        .map(part -> of(part.name(), part.type(), part.tree()))
                        .toList());
    }

    private static @Nullable String placeOf(List<Trees.Part> parts) {
        double[] numbers = parts.stream()
                .map(Trees.Part::tree)
                .takeWhile(Double.class::isInstance)
                .mapToDouble(Double.class::cast)
                .toArray();
        return parts.size() == 3 && numbers.length == 3
                ? Places.of(new Vector3(numbers[0], numbers[1], numbers[2]))
                        .map(Places::inWords)
                        .orElse(null)
                : null;
    }
}
