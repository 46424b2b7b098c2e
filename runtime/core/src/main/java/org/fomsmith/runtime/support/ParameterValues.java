package org.fomsmith.runtime.support;

import org.fomsmith.runtime.internal.model.InteractionClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;

/** What the builder of an interaction has been given so far. */
public final class ParameterValues {
    private final Values values;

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

    /**
     * An interaction with these values, for code that serves any generated class.
     *
     * @throws IllegalArgumentException if they are another class's
     * @since 1.1
     */
    public <T extends Interaction> T toInteraction(InteractionClass<T> interactionClass) {
        if (!values.owner().equals(interactionClass)) {
            throw new IllegalArgumentException(
                    "These are the values of a " + values.owner() + ", and not of a " + interactionClass);
        }
        return interactionClass.type().cast(InteractionClassDescriptor.create(interactionClass, values.copy()));
    }

    Values values() {
        return values;
    }
}
