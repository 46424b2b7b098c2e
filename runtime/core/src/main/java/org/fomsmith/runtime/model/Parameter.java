package org.fomsmith.runtime.model;

/**
 * A parameter of an interaction class, such as {@code WeaponFire.QUANTITY_FIRED}.
 *
 * @param <T> the class that declares it, by which your own generic code can take only that class's parameters
 * @param <V> the Java form of its value
 */
@SuppressWarnings("UnusedTypeParameter") // Signatures elsewhere use T.
public interface Parameter<T extends Interaction, V> extends Member<V> {}
