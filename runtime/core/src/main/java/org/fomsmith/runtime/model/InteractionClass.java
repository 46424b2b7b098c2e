package org.fomsmith.runtime.model;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An interaction class, to publish or subscribe to.
 *
 * @param <T> its generated class
 */
public final class InteractionClass<T extends Interaction> extends HlaClass<Parameter<?, ?>> {
    private final Class<T> type;
    private final Function<Values, T> factory;

    /** For generated code: describes a class, with the parameters that it adds to those of its parent, if it has one. */
    public InteractionClass(
            String name,
            @Nullable InteractionClass<?> parent,
            Class<T> type,
            Function<Values, T> factory,
            Parameter<?, ?>... parameters) {
        super(name, parent, List.of(parameters));
        this.type = type;
        this.factory = factory;
    }

    /** The generated class. */
    public Class<T> type() {
        return type;
    }

    /** For the runtime: an interaction with a copy of the given values. */
    public T create(Values values) {
        if (!equals(values.owner())) {
            throw new IllegalArgumentException("These are values of " + values.owner() + ", not of " + this);
        }
        return factory.apply(values);
    }
}
