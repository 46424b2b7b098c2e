package org.fomsmith.runtime.model;

import org.fomsmith.runtime.codec.Codec;

/**
 * An attribute or a parameter. Generated classes have one constant for each.
 *
 * @param <V> the Java form of its value
 */
public abstract sealed class Member<V> permits Attribute, Parameter {
    private final String name;
    private final String fullName;
    private final int index;
    private final Codec<V> codec;

    Member(String className, String name, int index, Codec<V> codec) {
        this.name = name;
        this.fullName = className + "." + name;
        this.index = index;
        this.codec = codec;
    }

    /** The name in the FOM. */
    public final String name() {
        return name;
    }

    /** The position among the members of its class, inherited ones first. It is the same in every subclass. */
    public final int index() {
        return index;
    }

    /** Converts its values to and from bytes. */
    public final Codec<V> codec() {
        return codec;
    }

    /** The name with that of the declaring class, such as {@code PhysicalEntity.DamageState}. */
    @Override
    public final String toString() {
        return fullName;
    }
}
