package org.fomsmith.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.fomsmith.runtime.model.ObjectClass;

/** A setting with a default, and other values for some classes and their subclasses. */
public record PerClass<S>(S fallback, Map<ObjectClass<?, ?>, S> special) {
    public static <S> PerClass<S> of(S fallback) {
        return new PerClass<>(fallback, Map.of());
    }

    public PerClass<S> with(S newFallback) {
        return new PerClass<>(requireNonNull(newFallback, "settings"), special);
    }

    public PerClass<S> with(ObjectClass<?, ?> objectClass, S value) {
        Map<ObjectClass<?, ?>, S> more = new HashMap<>(special);
        more.put(objectClass, value);
        return new PerClass<>(fallback, Map.copyOf(more));
    }

    /** The value of the nearest class. A subclass's name is longer than its parent's. */
    public S in(ObjectClass<?, ?> objectClass) {
        return special.isEmpty()
                ? fallback
                : special.entrySet().stream()
                        .filter(each -> objectClass.isA(each.getKey()))
                        .max(Comparator.comparingInt(
                                each -> each.getKey().name().length()))
                        .map(Map.Entry::getValue)
                        .orElse(fallback);
    }
}
