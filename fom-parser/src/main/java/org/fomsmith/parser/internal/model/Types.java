package org.fomsmith.parser.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Data types by name. The table is closed: it holds every type that one of its types is made of. */
public final class Types {
    /** The type of members for which the FOM gives none. */
    public static final String UNTYPED = "NA";

    private final SortedMap<String, DataType> byName;

    public Types(Map<String, DataType> byName) {
        this.byName = Collections.unmodifiableSortedMap(new TreeMap<>(byName));
    }

    public DataType get(String name) {
        return requireNonNull(byName.get(name), name);
    }

    public Optional<DataType> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Every type, ordered by name. */
    public Collection<DataType> all() {
        return byName.values();
    }

    /** The named types and all that they are made of. */
    public Types reachedFrom(Collection<String> names) {
        Map<String, DataType> reached = new HashMap<>();
        Deque<String> pending = new ArrayDeque<>(names);
        while (!pending.isEmpty()) {
            DataType type = get(pending.pop());
            if (reached.putIfAbsent(type.name(), type) == null) {
                pending.addAll(type.parts());
            }
        }
        return new Types(reached);
    }
}
