package org.fomsmith.runtime.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable array of {@code float}, compared by content. */
public final class Floats {
    /** Gives the element for an index. */
    @FunctionalInterface
    public interface Generator {
        /** The element at an index. */
        float elementAt(int index);
    }

    private final float[] elements;

    private Floats(float[] elements) {
        this.elements = elements;
    }

    /** A copy of the given elements. */
    public static Floats of(float... elements) {
        return new Floats(elements.clone());
    }

    /** The elements that a function gives for the indexes from 0 to {@code size - 1}. */
    public static Floats generate(int size, Generator element) {
        float[] elements = new float[size];
        for (int i = 0; i < size; i++) {
            elements[i] = element.elementAt(i);
        }
        return new Floats(elements);
    }

    /** The number of elements. */
    public int size() {
        return elements.length;
    }

    /** The element at an index, counted from 0. */
    public float get(int index) {
        return elements[index];
    }

    /** A copy that the caller may change. */
    public float[] toArray() {
        return elements.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Floats that && Arrays.equals(elements, that.elements);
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
