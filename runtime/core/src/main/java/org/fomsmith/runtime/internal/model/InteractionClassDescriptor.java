package org.fomsmith.runtime.internal.model;

import java.util.List;
import java.util.function.Function;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.jspecify.annotations.Nullable;

/** An interaction class, with the maker of its interactions. */
public final class InteractionClassDescriptor<T extends Interaction> extends ClassDescriptor<Parameter<?, ?>>
        implements InteractionClass<T> {
    private final Class<T> type;
    private final Function<Values, T> factory;

    public InteractionClassDescriptor(
            String name,
            @Nullable InteractionClass<?> parent,
            Class<T> type,
            Function<Values, T> factory,
            List<Parameter<?, ?>> parameters) {
        super(name, parent, parameters);
        this.type = type;
        this.factory = factory;
    }

    /** An interaction with a copy of some values of its class. */
    public static <T extends Interaction> T create(InteractionClass<T> interactionClass, Values values) {
        return ((InteractionClassDescriptor<T>) interactionClass).factory.apply(values);
    }

    @Override
    public Class<T> type() {
        return type;
    }
}
