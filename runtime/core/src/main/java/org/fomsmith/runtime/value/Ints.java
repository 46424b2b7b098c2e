package org.fomsmith.runtime.value;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable array of {@code int}, compared by content. */
public final class Ints {
    private final int[] elements;

    private Ints(int[] elements) {
        this.elements = elements;
    }

    /** A copy of the given elements. */
    public static Ints of(int... elements) {
        return new Ints(elements.clone());
    }

    /** The elements that a function gives for the indexes from 0 to {@code size - 1}. */
    public static Ints generate(int size, IntUnaryOperator element) {
        int[] elements = new int[size];
        for (int i = 0; i < size; i++) {
            elements[i] = element.applyAsInt(i);
        }
        return new Ints(elements);
    }

    /** The number of elements. */
    public int size() {
        return elements.length;
    }

    /** The element at an index, counted from 0. */
    public int get(int index) {
        return elements[index];
    }

    /** A copy that the caller may change. */
    public int[] toArray() {
        return elements.clone();
    }

    /** The elements, in order. */
    public IntStream stream() {
        return Arrays.stream(elements);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ints that && Arrays.equals(elements, that.elements);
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
