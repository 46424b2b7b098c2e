package org.fomsmith.runtime.model;

import org.fomsmith.runtime.codec.Codec;

/**
 * An attribute or a parameter. Generated classes have one constant for each. Its {@code toString()} is its name with that of the declaring class, such as {@code PhysicalEntity.DamageState}.
 *
 * @param <V> the Java form of its value
 */
public interface Member<V> {
    /** Its name as the FOM spells it, without that of its class. */
    String name();

    /** Its position in {@link HlaClass#members()}, which is the same in every subclass. */
    int index();

    /**
     * The name of its data type in the FOM, which is {@code NA} where there is none. Code that release 1.0 generated gives its codec's name.
     *
     * @since 1.1
     */
    String typeName();

    /**
     * Whether the FOM's notes say that it must be sent. Code that release 1.0 generated never says so.
     *
     * @since 1.1
     */
    boolean isRequired();

    /** Converts its values to and from the bytes that the RTI carries. */
    Codec<V> codec();
}
