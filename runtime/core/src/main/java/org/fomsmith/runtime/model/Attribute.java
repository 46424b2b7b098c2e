package org.fomsmith.runtime.model;

import org.fomsmith.runtime.codec.Codec;

/**
 * An attribute of an object class.
 *
 * @param <T> the class that declares it
 * @param <V> the Java form of its value
 */
@SuppressWarnings("UnusedTypeParameter") // T lets the compiler refuse a member of another class.
public final class Attribute<T extends HlaObject, V> extends Member<V> {
    private Attribute(String className, String name, int index, Codec<V> codec) {
        super(className, name, index, codec);
    }

    /** For generated code: describes an attribute. */
    public static <T extends HlaObject, V> Attribute<T, V> of(
            String className, String name, int index, Codec<V> codec) {
        return new Attribute<>(className, name, index, codec);
    }
}
