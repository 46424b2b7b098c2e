package org.fomsmith.runtime.model;

import java.util.List;

/**
 * An object class or an interaction class. Each generated class has its own as the constant {@code CLASS}. Its {@code toString()} is the last part of its name.
 *
 * @param <M> the kind of its members
 */
public interface HlaClass<M extends Member<?>> {
    /** The name that an RTI knows, from the root class on, such as {@code HLAobjectRoot.BaseEntity}. */
    String name();

    /** Its attributes or parameters, inherited ones first. */
    List<M> members();

    /** Whether this is the other class, or a subclass of it. */
    boolean isA(HlaClass<?> other);
}
