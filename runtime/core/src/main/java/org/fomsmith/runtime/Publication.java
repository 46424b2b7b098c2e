package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.send.PublicationState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/**
 * This federate's offer to send some attributes of an object class. It registers objects, and acquires attributes of others.
 * Independent parts of a federate can each have their own.
 *
 * @param <U> the class's updater
 */
public final class Publication<U extends ObjectUpdater> implements AutoCloseable {
    /**
     * Stands for {@code HLAprivilegeToDeleteObject} wherever attributes change hands. It has no value.
     *
     * @since 1.1
     */
    public static final Attribute<HlaObject, ?> PRIVILEGE_TO_DELETE = AttributeSet.PRIVILEGE;

    private final PublicationState<U> state;

    Publication(PublicationState<U> state) {
        this.state = state;
    }

    /**
     * Makes every update carry all attributes that have a value, as SpaceFOM peers expect, and not only the changed ones.
     *
     * @return this publication
     */
    public Publication<U> alwaysSendAllAttributes() {
        state.offer().sendAllAttributes();
        return this;
    }

    /**
     * Sends this publication's objects outside logical time, so that they reach even a federate whose clock is held.
     *
     * @return this publication
     */
    public Publication<U> disableTimestamps() {
        state.offer().setTimestamps(false);
        return this;
    }

    /**
     * Undoes {@link #disableTimestamps}, for all that has not been sent yet.
     *
     * @return this publication
     */
    public Publication<U> enableTimestamps() {
        state.offer().setTimestamps(true);
        return this;
    }

    /** Registers an object under a name that the RTI chooses. It owns this publication's attributes, and the rest are free. */
    public U register() {
        return state.register(null, null);
    }

    /** As {@link #register()}, within a region: see {@link #register(String, Region)}. */
    public U register(Region region) {
        return state.register(null, requireNonNull(region, "region").state());
    }

    /**
     * As {@link #register()}, under a name. This waits for the RTI to reserve the name.
     *
     * @throws IllegalArgumentException if the name is empty or starts with "HLA", which the standard keeps for the RTI
     * @throws RtiException if the name is in use
     */
    public U register(String name) {
        return state.register(requireNonNull(name, "name"), null);
    }

    /**
     * As {@link #register(String)}, within a region, which you {@linkplain Region#move move} as the object moves. Attributes for which the FOM does not list
     * the region's dimensions are sent everywhere.
     *
     * @throws IllegalArgumentException if that is so for all attributes of this publication
     */
    public U register(String name, Region region) {
        return state.register(
                requireNonNull(name, "name"), requireNonNull(region, "region").state());
    }

    /**
     * Asks for the given attributes of an object, or else for all of this publication's. A free one is granted within a few
     * ticks, and an owned one when its owner releases it. Until then setting it fails: see {@link #onAcquire}.
     *
     * @param object a proxy or an updater, which must be known as exactly this publication's class
     * @return this publication's updater of that object, the same one each time
     */
    public U acquire(HlaObject object, Attribute<?, ?>... wanted) {
        return wanted.length == 0 ? acquire(object, state.offer().attributeSet()) : acquire(object, List.of(wanted));
    }

    /** As {@link #acquire(HlaObject, Attribute...)}, for exactly the attributes in a collection. An empty one asks for nothing. */
    public U acquire(HlaObject object, Collection<? extends Attribute<?, ?>> wanted) {
        return acquire(object, wanted, Bytes.EMPTY);
    }

    /**
     * As {@link #acquire(HlaObject, Collection)}, with a tag for the owner's {@link #onReleaseRequest}.
     *
     * @since 1.1
     */
    public U acquire(HlaObject object, Collection<? extends Attribute<?, ?>> wanted, Bytes tag) {
        return state.acquire(object, wanted, true, tag);
    }

    /**
     * Asks for all of this publication's attributes of an object, and for the privilege to delete it. Once that is granted, the object outlives
     * its creator and goes with this publication instead.
     *
     * @return this publication's updater of that object
     * @since 1.1
     */
    public U takeOver(HlaObject object) {
        return takeOver(object, Bytes.EMPTY);
    }

    /**
     * As {@link #takeOver(HlaObject)}, with a tag for the owner's {@link #onReleaseRequest}.
     *
     * @since 1.1
     */
    public U takeOver(HlaObject object, Bytes tag) {
        return acquire(object, state.offer().wholeSet(), tag);
    }

    /**
     * As {@link #acquire(HlaObject, Attribute...)}, but only for what is free or offered. No owner is asked, and {@link #onRefusal} hears of the rest.
     *
     * @since 1.1
     */
    public U acquireIfAvailable(HlaObject object, Attribute<?, ?>... wanted) {
        return acquireIfAvailable(object, wanted.length == 0 ? state.offer().attributeSet() : List.of(wanted));
    }

    /**
     * As {@link #acquireIfAvailable(HlaObject, Attribute...)}, for exactly the attributes in a collection, such as {@link #onOffer} gives.
     *
     * @since 1.1
     */
    public U acquireIfAvailable(HlaObject object, Collection<? extends Attribute<?, ?>> wanted) {
        return state.acquire(object, wanted, false, Bytes.EMPTY);
    }

    /**
     * This publication's updaters: of the objects that it has registered or asked for, as long as those exist.
     *
     * @since 1.1
     */
    public List<U> updaters() {
        return state.updaters();
    }

    /**
     * The one of {@link #updaters()} that has an instance name.
     *
     * @since 1.1
     */
    public Optional<U> find(String name) {
        return state.find(name);
    }

    /**
     * Calls a listener with the attributes of this publication that another federate offers, or has given up to nobody. It may acquire them.
     * From now on this publication subscribes to its class.
     *
     * @since 1.1
     */
    public ListenerRegistration onOffer(BiConsumer<? super HlaObject, Set<Attribute<?, ?>>> listener) {
        ListenerRegistration registration = state.offer().ownersOffers().add(listener);
        state.followOffers();
        return registration;
    }

    /**
     * Calls a listener with the attributes that this publication has offered, once they have gone to a taker.
     *
     * @since 1.1
     */
    public ListenerRegistration onHandOver(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return state.offer().handOvers().add(listener);
    }

    /**
     * Calls a listener with the attributes that this publication has asked for and does not get: their owner refuses, or they are not available.
     *
     * @since 1.1
     */
    public ListenerRegistration onRefusal(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return state.offer().refusals().add(listener);
    }

    /** Calls a listener with the attributes that have been granted. They keep the values of their last owner. */
    public ListenerRegistration onAcquire(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return state.offer().acquisitions().add(listener);
    }

    /** Calls a listener with the owned attributes that somebody asks for. It may release, offer or refuse them, at once or later. */
    public ListenerRegistration onReleaseRequest(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return state.offer().releaseRequests().add(listener);
    }

    /**
     * Releases attributes to whoever asks for them, or has asked already. By default they are kept, and the request waits.
     *
     * @return this publication
     */
    public Publication<U> releaseOnRequest() {
        // An earlier listener may have released them.
        onReleaseRequest((updater, asked) ->
                updater.release(asked.stream().filter(updater::owns).toList()));
        state.remindOfRequests();
        return this;
    }

    /** Calls a listener when another federate changes attributes of an object that this publication has an updater of. */
    public ListenerRegistration onChange(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return state.offer().changes().add(listener);
    }

    /** Deletes the objects that it has the privilege to delete, releases what it owns of others, and withdraws what no other publication offers. */
    @Override
    public void close() {
        state.close();
    }
}
