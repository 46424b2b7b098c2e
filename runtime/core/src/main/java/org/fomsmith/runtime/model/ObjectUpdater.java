package org.fomsmith.runtime.model;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/** An object whose attributes this federate sends. What is set goes out with the next tick, in one update. */
public interface ObjectUpdater extends HlaObject {
    /**
     * Sets an attribute. A value that equals the last one is no change, and is not sent.
     *
     * @throws IllegalArgumentException if the value is not one of the attribute's type
     * @throws IllegalStateException if the attribute is not owned, or the object has been deleted
     */
    <V> void put(Attribute<?, V> attribute, V value);

    /** Has the next tick send all that this updater owns and has a value for, changed or not. */
    void resend();

    /**
     * Sends an update now, ahead of the tick. It has the given attributes as they were last set, changed or not, and all else that has changed. That keeps the order
     * among updates and interactions, for a gateway or a replay.
     *
     * @throws IllegalStateException if one is not owned
     * @since 1.1
     */
    void sendNow(Collection<? extends Attribute<?, ?>> attributes);

    /** Whether this updater may set an attribute now. */
    boolean owns(Attribute<?, ?> attribute);

    /**
     * Sends what has changed, then gives up the given attributes, or else all that it owns. They go to whoever has asked for them, or
     * are free for the taking. The privilege to delete goes along unnamed only if somebody has asked for it. From then on this updater shows their new owner's values.
     *
     * @throws IllegalStateException if one is not owned
     */
    void release(Attribute<?, ?>... attributes);

    /** As {@link #release(Attribute...)}, for exactly the attributes in a collection, such as a listener gets. An empty one releases nothing. */
    default void release(Collection<? extends Attribute<?, ?>> attributes) {
        if (!attributes.isEmpty()) {
            release(attributes.toArray(Attribute<?, ?>[]::new));
        }
    }

    /**
     * All that this updater owns now, with the privilege to delete if it has that.
     *
     * @since 1.1
     */
    Set<Attribute<?, ?>> ownedAttributes();

    /**
     * Offers the given attributes, or else all that it owns with the privilege to delete, to the federates that publish them. They stay owned
     * until one takes them. That is the standard's negotiated divestiture.
     *
     * @throws IllegalStateException if one is not owned
     * @since 1.1
     */
    default void offer(Attribute<?, ?>... attributes) {
        offer(attributes.length == 0 ? ownedAttributes() : List.of(attributes), Bytes.EMPTY);
    }

    /**
     * As {@link #offer(Attribute...)}, for exactly the attributes in a collection. The tag comes with the offer, and again with the taker's grant.
     *
     * @since 1.1
     */
    void offer(Collection<? extends Attribute<?, ?>> attributes, Bytes tag);

    /**
     * Turns down all requests that are waiting for some attributes. They can be asked for again.
     *
     * @throws IllegalStateException if one is not owned
     * @since 1.1
     */
    void refuse(Collection<? extends Attribute<?, ?>> attributes);

    /**
     * Takes back this updater's requests for the given attributes, and its offers of them. To name none means all.
     *
     * @since 1.1
     */
    void withdraw(Attribute<?, ?>... attributes);

    /** Gives the next update a tag. Where the FOM declares RPR's timestamp, the tag follows that. */
    void tagNextUpdate(Bytes tag);

    /**
     * Gives the time at which the values that are set before the next tick hold, for RPR's timestamp to say in place of now. A motion is then
     * sent as it was given, and not extrapolated. If that tick sends no update, the time is dropped.
     *
     * @throws IllegalArgumentException if the FOM declares no such timestamp for updates
     * @since 1.1
     */
    void stampNextUpdate(ValidityTime validity);

    /**
     * Sends what has changed, then deletes the object from the federation. Deleting it again does nothing.
     *
     * @throws IllegalStateException if this updater lacks the privilege to delete, which comes with {@code register} and {@code takeOver}
     */
    default void delete() {
        delete(Bytes.EMPTY);
    }

    /** As {@link #delete()}, with a tag on the deletion. */
    void delete(Bytes tag);
}
