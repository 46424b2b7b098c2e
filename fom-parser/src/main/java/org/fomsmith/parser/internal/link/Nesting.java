package org.fomsmith.parser.internal.link;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Types;

/** Finds the types that hold themselves without end, and those nested too deeply to lay out. */
final class Nesting {
    private final Types types;
    private final Map<DataType, Diagnostic> faults = new LinkedHashMap<>();
    private final Map<String, Integer> heights = new HashMap<>();
    private final Set<String> path = new HashSet<>();

    private Nesting(Types types) {
        this.types = types;
    }

    static Map<DataType, Diagnostic> faults(Types types) {
        Nesting nesting = new Nesting(types);
        nesting.findTooDeep();
        if (nesting.faults.isEmpty()) {
            types.all().forEach(nesting::findEndless);
        }
        return nesting.faults;
    }

    private void findTooDeep() {
        for (DataType type : types.all()) {
            if (height(type) > Limits.TYPE_DEPTH) {
                faults.put(
                        type,
                        Diagnostic.error(
                                Code.LIMIT_EXCEEDED,
                                type.declaration().location(),
                                "In " + type.name() + ", types are nested more than " + Limits.TYPE_DEPTH + " deep."));
            }
        }
    }

    /** The longest chain of parts, not counting a step back into a type that is already on the way. */
    private int height(DataType type) {
        Integer known = heights.get(type.name());
        if (known != null) {
            return known;
        }
        if (path.size() > Limits.TYPE_DEPTH) {
            return 1;
        }
        if (!path.add(type.name())) {
            return 0;
        }
        int height = 1;
        for (String part : type.parts()) {
            height = Math.max(height, 1 + height(types.get(part)));
        }
        path.remove(type.name());
        heights.put(type.name(), height);
        return height;
    }

    private void findEndless(DataType type) {
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(unavoidableParts(type));
        while (!pending.isEmpty()) {
            String part = pending.pop();
            if (seen.add(part)) {
                pending.addAll(unavoidableParts(types.get(part)));
            }
        }
        if (seen.contains(type.name())) {
            faults.put(
                    type,
                    Diagnostic.error(
                            Code.INVALID_TYPE,
                            type.declaration().location(),
                            "Every value of " + type.name() + " would hold another without end."
                                    + " Let it recur through a variable array or a variant."));
        }
    }

    private static List<String> unavoidableParts(DataType type) {
        return type instanceof DataType.FixedRecord
                        || (type instanceof DataType.Array array && array.encoding() == DataType.ArrayEncoding.FIXED)
                ? type.parts()
                : List.of();
    }
}
