package org.fomsmith.runtime.support;

import java.util.NoSuchElementException;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.jspecify.annotations.Nullable;

/** The base of a generated interaction. */
public abstract class InteractionBase implements Interaction {
    private final Values values;

    /** An interaction with a copy of the given values. */
    protected InteractionBase(ParameterValues parameters) {
        this.values = parameters.values().copy();
    }

    @Override
    public final InteractionClass<?> interactionClass() {
        return (InteractionClass<?>) values.owner();
    }

    @Override
    public final boolean contains(Parameter<?, ?> parameter) {
        return values.find(parameter) != null;
    }

    @Override
    public final <V> V value(Parameter<?, V> parameter) {
        V value = values.find(parameter);
        if (value == null) {
            throw new NoSuchElementException("This " + values.owner() + " has no value for " + parameter
                    + ". Ask has...() first, or give a fallback.");
        }
        return value;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof InteractionBase that && values.equals(that.values);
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
