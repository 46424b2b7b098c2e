package org.fomsmith.rpr.internal.message;

import java.util.HashSet;
import java.util.Set;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.support.ParameterValues;
import org.jspecify.annotations.Nullable;

/** An interaction in the making. What the user has given stands, and the rest is filled in by name. */
public final class Draft {
    private final InteractionClass<?> type;
    private final ParameterValues values;
    private final Set<Parameter<?, ?>> given = new HashSet<>();

    public Draft(InteractionClass<?> type) {
        this.type = type;
        this.values = new ParameterValues(type);
    }

    /** One of the class and with the values of the user's interaction. */
    public static Draft from(Interaction details) {
        Draft draft = new Draft(details.interactionClass());
        draft.type.members().stream().filter(details::contains).forEach(parameter -> draft.take(details, parameter));
        return draft;
    }

    private <V> void take(Interaction details, Parameter<?, V> parameter) {
        values.put(parameter, details.value(parameter));
        given.add(parameter);
    }

    public Draft put(String name, byte[] bytes) {
        return put(Members.parameter(type, name), bytes);
    }

    private <V> Draft put(Parameter<?, V> parameter, byte[] bytes) {
        return fill(parameter, parameter.codec().decode(bytes));
    }

    public <J> Draft put(String name, Conversion<J> conversion, J value) {
        return put(Members.parameter(type, name), conversion, value);
    }

    private <V, J> Draft put(Parameter<?, V> parameter, Conversion<J> conversion, J value) {
        return fill(parameter, conversion.to(parameter, value));
    }

    /** Refers to an object. For none, the standard has the empty name. */
    public Draft putObject(String name, @Nullable HlaObject object) {
        return put(name, nameFormat(name).encode(object == null ? "" : object.name()));
    }

    /** That of a parameter of the type RTIobjectId. */
    public NameFormat nameFormat(String name) {
        return NameFormat.of(Members.parameter(type, name));
    }

    private <V> Draft fill(Parameter<?, V> parameter, V value) {
        if (!given.contains(parameter)) {
            values.put(parameter, value);
        }
        return this;
    }

    public Interaction build() {
        return values.toInteraction(type);
    }
}
