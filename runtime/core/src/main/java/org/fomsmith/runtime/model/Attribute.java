package org.fomsmith.runtime.model;

/**
 * An attribute of an object class, such as {@code PhysicalEntity.DAMAGE_STATE}.
 *
 * @param <T> the class that declares it, by which the compiler refuses to publish or subscribe to another class's attribute
 * @param <V> the Java form of its value
 */
@SuppressWarnings("UnusedTypeParameter") // Signatures elsewhere use T.
public interface Attribute<T extends HlaObject, V> extends Member<V> {}
