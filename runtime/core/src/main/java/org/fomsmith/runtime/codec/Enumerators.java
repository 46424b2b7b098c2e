package org.fomsmith.runtime.codec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The listed values of a generated enumeration, by number. It is filled while that class is initialised, and only read
 * after that.
 *
 * @param <E> the enumeration
 */
public final class Enumerators<E> {
    private static final int DENSE = 256;

    /** Most enumerations have small numbers, which are found without hashing. */
    private final List<@Nullable E> small = new ArrayList<>();

    private final Map<Long, E> large = new HashMap<>();
    private final List<E> all = new ArrayList<>();

    /** An empty table. */
    public Enumerators() {}

    /** Adds a value under its number, and gives it back. */
    public E add(long number, E value) {
        if (number >= 0 && number < DENSE) {
            while (small.size() <= number) {
                small.add(null);
            }
            small.set((int) number, value);
        } else {
            large.put(number, value);
        }
        all.add(value);
        return value;
    }

    /** The value with a number, or null if the FOM lists none. */
    public @Nullable E find(long number) {
        return number >= 0 && number < small.size() ? small.get((int) number) : large.get(number);
    }

    /** All values, in the FOM's order. */
    public List<E> all() {
        return Collections.unmodifiableList(all);
    }
}
