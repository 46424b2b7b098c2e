package org.fomsmith.runtime.internal.objects;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.fomsmith.runtime.model.HlaClass;

/** What a federate has declared of each class, and how often. Many publications or subscriptions mostly declare the same. */
public final class Tally<D> {
    private final Map<HlaClass<?>, Map<D, Integer>> counts = new HashMap<>();

    public boolean contains(HlaClass<?> type, D declaration) {
        return counts.getOrDefault(type, Map.of()).containsKey(declaration);
    }

    /** The different declarations of exactly that class, the oldest first. */
    public Set<D> of(HlaClass<?> type) {
        return Collections.unmodifiableSet(counts.getOrDefault(type, Map.of()).keySet());
    }

    public void add(HlaClass<?> type, D declaration) {
        counts.computeIfAbsent(type, first -> new LinkedHashMap<>()).merge(declaration, 1, Integer::sum);
    }

    /** The result is whether that was the last of its kind. */
    public boolean remove(HlaClass<?> type, D declaration) {
        return requireNonNull(counts.get(type))
                        .computeIfPresent(declaration, (key, count) -> count > 1 ? count - 1 : null)
                == null;
    }
}
