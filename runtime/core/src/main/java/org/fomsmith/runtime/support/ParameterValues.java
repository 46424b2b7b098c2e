package org.fomsmith.runtime.support;

import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;

/** What the builder of an interaction has been given so far. */
public final class ParameterValues {
    final Values values;

    /** Values for the parameters of a class, all absent. */
    public ParameterValues(InteractionClass<?> interactionClass) {
        this(new Values(interactionClass));
    }

    ParameterValues(Values values) {
        this.values = values;
    }

    /**
     * Gives a parameter a value, in place of any that it had.
     *
     * @throws IllegalArgumentException if the value is not one of the parameter's type
     */
    public <V> void put(Parameter<?, V> parameter, V value) {
        values.putChecked(parameter, value);
    }
}
