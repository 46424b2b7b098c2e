package org.fomsmith.runtime.model;

import org.fomsmith.runtime.codec.Codec;

/**
 * A parameter of an interaction class.
 *
 * @param <T> the class that declares it
 * @param <V> the Java form of its value
 */
@SuppressWarnings("UnusedTypeParameter") // T lets the compiler refuse a member of another class.
public final class Parameter<T extends Interaction, V> extends Member<V> {
    private Parameter(String className, String name, int index, Codec<V> codec) {
        super(className, name, index, codec);
    }

    /** For generated code: describes a parameter. */
    public static <T extends Interaction, V> Parameter<T, V> of(
            String className, String name, int index, Codec<V> codec) {
        return new Parameter<>(className, name, index, codec);
    }
}
