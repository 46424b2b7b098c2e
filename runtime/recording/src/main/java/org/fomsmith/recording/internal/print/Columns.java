package org.fomsmith.recording.internal.print;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;

/** Spreads the values of a data type over columns: one for each field of its records, down to numbers, text and arrays. */
final class Columns {
    /** A type that would take more stays one column of JSON. */
    private static final int MOST = 500;

    private final Trees trees;
    private final String name;
    private final DataType type;
    private final Set<String> paths = new LinkedHashSet<>();
    private final boolean isSpread;

    Columns(Trees trees, String name, DataType type) {
        this.trees = trees;
        this.name = name;
        this.type = type;
        this.isSpread = addPaths(name, type) <= MOST;
    }

    Collection<String> names() {
        return isSpread ? paths : List.of(name);
    }

    private boolean hasParts(DataType outer) {
        return (outer instanceof DataType.FixedRecord || outer instanceof DataType.Variant)
                && !trees.layout(outer).recursive();
    }

    /** The result counts the leaves, and stops growing soon after the limit. */
    private int addPaths(String path, DataType outer) {
        if (!hasParts(outer)) {
            paths.add(path);
            return 1;
        }
        List<Map.Entry<String, DataType>> parts = new ArrayList<>();
        if (outer instanceof DataType.Variant variant) {
            parts.add(Map.entry(path + "." + variant.discriminantName(), trees.type(variant.discriminantType())));
            variant.alternatives()
                    .forEach(each -> parts.add(Map.entry(
                            alternativePath(path, variant, Trees.nameOf(variant, each), trees.type(each.type())),
                            trees.type(each.type()))));
            if (variant.encoding().statesLength()) {
                paths.add(path + "." + Trees.nameOf(variant, null));
            }
        } else {
            ((DataType.FixedRecord) outer)
                    .dataFields()
                    .forEach(field -> parts.add(Map.entry(path + "." + field.name(), trees.type(field.type()))));
        }
        int leaves = 1;
        for (Map.Entry<String, DataType> part : parts) {
            leaves += leaves > MOST ? 0 : addPaths(part.getKey(), part.getValue());
        }
        return leaves;
    }

    /** The records of a variant share their columns, so that RPR's position has the same three whatever the algorithm. */
    private static String alternativePath(String path, DataType.Variant variant, String alternative, DataType data) {
        return data instanceof DataType.FixedRecord record
                        && record.fields().stream()
                                .noneMatch(field -> field.name().equals(variant.discriminantName()))
                ? path
                : path + "." + alternative;
    }

    /** The cells of a tree, by the names of their columns. */
    Map<String, JsonElement> cells(Object tree) {
        Map<String, JsonElement> cells = new HashMap<>();
        addCells(name, type, tree, cells);
        return cells;
    }

    private void addCells(String path, DataType outer, Object tree, Map<String, JsonElement> cells) {
        if (!isSpread || !hasParts(outer)) {
            cells.put(path, ToJson.readable(trees, outer, tree));
            return;
        }
        for (Trees.Part part : trees.parts(outer, tree)) {
            addCells(
                    outer instanceof DataType.Variant variant
                            ? alternativePath(path, variant, part.name(), part.type())
                            : path + "." + part.name(),
                    part.type(),
                    part.tree(),
                    cells);
        }
    }
}
