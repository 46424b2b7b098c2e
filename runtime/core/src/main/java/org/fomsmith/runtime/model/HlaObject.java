package org.fomsmith.runtime.model;

import java.util.NoSuchElementException;

/**
 * An object instance, as this federate knows it. Generated interfaces extend this one, and only the runtime implements
 * them. Like its Ambassador it belongs to one thread; {@link #snapshot()} gives a copy for others.
 */
public interface HlaObject {
    /** The instance name, which is unique in the federation. */
    String name();

    /** The class that it is known as here, which may be a superclass of the one it was registered with. */
    ObjectClass<?, ?> objectClass();

    /** Whether it has been deleted, has left the region or is no longer subscribed to. Its last values stay readable. */
    boolean isRemoved();

    /** Whether it has stayed silent when asked, and has not been heard from since. */
    boolean isTimedOut();

    /** Whether an attribute has a value. */
    boolean contains(Attribute<?, ?> attribute);

    /**
     * An attribute's value.
     *
     * @throws NoSuchElementException if it has none
     */
    <V> V value(Attribute<?, V> attribute);

    /** An attribute's value, or the fallback if it has none. */
    default <V> V value(Attribute<?, V> attribute, V fallback) {
        return contains(attribute) ? value(attribute) : fallback;
    }

    /** An immutable copy of the object as it is now, which any thread may read. */
    HlaObject snapshot();
}
