package org.fomsmith.modules.proxy;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;

/** The Java type of each attribute's values, which a set-up needs in order to check a connection. The generated constants state them. */
final class ValueTypes {
    private static final ClassValue<Map<Attribute<?, ?>, Class<?>>> BY_PROXY = new ClassValue<>() {
        @Override
        protected Map<Attribute<?, ?>, Class<?>> computeValue(Class<?> proxy) {
            Map<Attribute<?, ?>, Class<?>> types = new HashMap<>();
            for (Field field : proxy.getFields()) {
                if (field.getType() == Attribute.class) {
                    Type value = ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[1];
                    types.put(constant(field), (Class<?>)
                            (value instanceof ParameterizedType list ? list.getRawType() : value));
                }
            }
            return types;
        }
    };

    private ValueTypes() {}

    @SuppressWarnings("unchecked") // The constant is declared with that very type.
    static <V> Class<V> of(ObjectClass<?, ?> objectClass, Attribute<?, V> attribute) {
        return (Class<V>) requireNonNull(BY_PROXY.get(objectClass.type()).get(attribute));
    }

    /** The name in the FOM, as far as a path can hold it. */
    static String nameOf(String fomName) {
        return fomName.replaceAll("[|:]", "_");
    }

    private static Attribute<?, ?> constant(Field field) {
        try {
            field.setAccessible(true);
            return (Attribute<?, ?>) field.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }
}
