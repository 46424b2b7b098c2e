package org.fomsmith.runtime.model;

/**
 * An object class, to publish or subscribe to.
 *
 * @param <T> its read-only proxy
 * @param <U> its updater
 */
@SuppressWarnings("UnusedTypeParameter") // U gives a publication its type.
public interface ObjectClass<T extends HlaObject, U extends ObjectUpdater> extends HlaClass<Attribute<?, ?>> {
    /** The generated interface that its proxies implement. It extends {@link Moving} if the class has motion. */
    Class<T> type();
}
