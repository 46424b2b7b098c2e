package org.fomsmith.rti.dis.internal.exercise;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The object classes, or the interaction classes, that a federate uses. */
public final class Declarations {
    private final Map<Integer, DeclaredClass> classes = new HashMap<>();
    private final IdentityHashMap<DeclaredClass, BitSet> subscribed = new IdentityHashMap<>();
    private final Map<String, Optional<DeclaredClass>> receivers = new HashMap<>();

    /** All members count as defined. Those that DIS lacks never arrive, and are named when they are set. */
    public BitSet define(int number, String name, List<String> members) {
        DeclaredClass type = new DeclaredClass(number, name, members);
        classes.put(number, type);
        return type.all();
    }

    public DeclaredClass get(int number) {
        return requireNonNull(classes.get(number));
    }

    /** Null withdraws the class. */
    public void subscribe(int number, @Nullable BitSet members) {
        subscribed.compute(get(number), (type, before) -> members == null ? null : (BitSet) members.clone());
        receivers.clear();
    }

    BitSet subscribed(DeclaredClass type) {
        return (BitSet) subscribed.getOrDefault(type, new BitSet()).clone();
    }

    /** The nearest subscribed class at or above one of RPR's. Failing that it is an extension of it, which DIS cannot tell from it. */
    Optional<DeclaredClass> receiverOf(String standard) {
        Comparator<DeclaredClass> byDepth = Comparator.<DeclaredClass>comparingInt(
                        type -> type.name().length())
                .thenComparing(DeclaredClass::name);
        return receivers.computeIfAbsent(
                standard,
                first -> subscribed.keySet().stream()
                        .filter(type -> (standard + ".").startsWith(type.name() + "."))
                        .max(byDepth)
                        .or(() -> standard.endsWith(".Platform")
                                ? Optional.empty()
                                : subscribed.keySet().stream()
                                        .filter(type -> type.name().startsWith(standard + "."))
                                        .min(byDepth)));
    }
}
