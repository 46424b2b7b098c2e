package org.fomsmith.runtime.internal.access;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;

/** The ways from an Ambassador to its internal parts, by their types. The Ambassador class registers them. */
public final class Internals {
    private static final Map<Class<?>, Function<Ambassador, ?>> WAYS = new ConcurrentHashMap<>();

    private Internals() {}

    public static <T> void register(Class<T> type, Function<Ambassador, T> way) {
        WAYS.put(type, way);
    }

    public static <T> T of(Ambassador ambassador, Class<T> type) {
        return type.cast(requireNonNull(WAYS.get(type)).apply(ambassador));
    }
}
