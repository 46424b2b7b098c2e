package org.fomsmith.runtime.model;

import java.util.NoSuchElementException;

/** An interaction: immutable, and equal to another of the same class with the same parameters. Only generated classes implement this. */
public interface Interaction {
    /** The class that it was built as, or received as. */
    InteractionClass<?> interactionClass();

    /**
     * Whether a parameter has a value.
     *
     * @throws IllegalArgumentException if the parameter is another class's
     */
    boolean contains(Parameter<?, ?> parameter);

    /**
     * A parameter's value, for code that serves any class. Generated getters give the same.
     *
     * @throws NoSuchElementException if it has none
     */
    <V> V value(Parameter<?, V> parameter);

    /** A parameter's value, or the fallback if it has none. */
    default <V> V value(Parameter<?, V> parameter, V fallback) {
        return contains(parameter) ? value(parameter) : fallback;
    }
}
