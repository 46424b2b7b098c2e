package org.fomsmith.rti.hla.internal.handles;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The resolved classes of one kind, by the runtime's number and by the RTI's handle. */
public final class HandleTable {
    private final Map<Integer, ClassHandles> byNumber = new HashMap<>();
    private final Map<Object, ClassHandles> byHandle = new HashMap<>();

    /** Adds a class, and gives the members that the federation has. */
    public BitSet add(ClassHandles type) {
        byNumber.put(type.number(), type);
        byHandle.put(type.handle(), type);
        return type.defined();
    }

    public ClassHandles get(int number) {
        return requireNonNull(byNumber.get(number), "The class has not been resolved");
    }

    public @Nullable ClassHandles find(Object handle) {
        return byHandle.get(handle);
    }

    /** A subclass's name is longer than its parent's. */
    public List<ClassHandles> subclassesFirst() {
        return byNumber.values().stream()
                .sorted(Comparator.comparing(type -> -type.name().length()))
                .toList();
    }

    /** Empties the table, and gives what it had. */
    public List<ClassHandles> takeAll() {
        List<ClassHandles> all = subclassesFirst();
        byNumber.clear();
        byHandle.clear();
        return all;
    }
}
