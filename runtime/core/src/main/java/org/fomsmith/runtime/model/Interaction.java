package org.fomsmith.runtime.model;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** An interaction: immutable, and equal to another of the same class with the same parameters. */
public abstract class Interaction {
    private final Values values;

    /** For generated code: an interaction with a copy of the given values. */
    protected Interaction(Values values) {
        this.values = values.copy();
    }

    /** The class that it was built as, or received as. */
    public final InteractionClass<?> interactionClass() {
        return (InteractionClass<?>) values.owner();
    }

    /** Whether a parameter has a value. */
    public final boolean contains(Parameter<?, ?> parameter) {
        return values.find(parameter) != null;
    }

    /**
     * A parameter's value.
     *
     * @throws NoSuchElementException if it has none
     */
    public final <V> V value(Parameter<?, V> parameter) {
        V value = values.find(parameter);
        if (value == null) {
            throw new NoSuchElementException("This " + values.owner() + " has no value for " + parameter
                    + ". Ask has...() first, or give a fallback.");
        }
        return value;
    }

    /** A parameter's value, or the fallback if it has none. */
    public final <V> V value(Parameter<?, V> parameter, V fallback) {
        V value = values.find(parameter);
        return value == null ? fallback : value;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Interaction that && values.equals(that.values);
    }

    @Override
    public final int hashCode() {
        return values.hashCode();
    }

    @Override
    public final String toString() {
        return values.owner().toString() + values;
    }
}
