package org.fomsmith.runtime.model;

/**
 * An interaction class, to publish or subscribe to.
 *
 * @param <T> its generated class
 */
public interface InteractionClass<T extends Interaction> extends HlaClass<Parameter<?, ?>> {
    /** The generated class that its interactions are instances of. */
    Class<T> type();
}
