package org.fomsmith.runtime.value;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** An immutable array of {@code double}, compared by content. */
public final class Doubles {
    private final double[] elements;

    private Doubles(double[] elements) {
        this.elements = elements;
    }

    /** A copy of the given elements. */
    public static Doubles of(double... elements) {
        return new Doubles(elements.clone());
    }

    /** The elements that a function gives for the indexes from 0 to {@code size - 1}. */
    public static Doubles generate(int size, IntToDoubleFunction element) {
        double[] elements = new double[size];
        for (int i = 0; i < size; i++) {
            elements[i] = element.applyAsDouble(i);
        }
        return new Doubles(elements);
    }

    /** The number of elements. */
    public int size() {
        return elements.length;
    }

    /** The element at an index, counted from 0. */
    public double get(int index) {
        return elements[index];
    }

    /** A copy that the caller may change. */
    public double[] toArray() {
        return elements.clone();
    }

    /** The elements, in order. */
    public DoubleStream stream() {
        return Arrays.stream(elements);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Doubles that && Arrays.equals(elements, that.elements);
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
