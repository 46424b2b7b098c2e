package org.fomsmith.runtime.value;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An immutable array of {@code long}, compared by content. */
public final class Longs {
    private final long[] elements;

    private Longs(long[] elements) {
        this.elements = elements;
    }

    /** A copy of the given elements. */
    public static Longs of(long... elements) {
        return new Longs(elements.clone());
    }

    /** The elements that a function gives for the indexes from 0 to {@code size - 1}. */
    public static Longs generate(int size, IntToLongFunction element) {
        long[] elements = new long[size];
        for (int i = 0; i < size; i++) {
            elements[i] = element.applyAsLong(i);
        }
        return new Longs(elements);
    }

    /** The number of elements. */
    public int size() {
        return elements.length;
    }

    /** The element at an index, counted from 0. */
    public long get(int index) {
        return elements[index];
    }

    /** A copy that the caller may change. */
    public long[] toArray() {
        return elements.clone();
    }

    /** The elements, in order. */
    public LongStream stream() {
        return Arrays.stream(elements);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Longs that && Arrays.equals(elements, that.elements);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(elements);
    }

    @Override
    public String toString() {
        return Arrays.toString(elements);
    }
}
