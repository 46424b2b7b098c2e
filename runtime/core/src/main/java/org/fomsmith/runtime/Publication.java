package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * This federate's offer to send some attributes of an object class. It registers objects, and acquires attributes of others.
 * Independent parts of a federate can each have their own.
 *
 * @param <U> the class's updater
 */
public final class Publication<U extends ObjectUpdater> implements AutoCloseable {
    final ObjectClass<?, U> objectClass;
    final ClassTable.Entry<ObjectClass<?, ?>> entry;
    final BitSet attributes;
    final Set<Holding<U>> holdings = new LinkedHashSet<>();

    private final Publisher publisher;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> acquisitions;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> releaseRequests;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> changes;
    private @Nullable Subscription<?> following;
    private boolean sendsAll;
    private boolean timestamps = true;
    private boolean closed;

    Publication(
            Publisher publisher,
            Dispatcher dispatcher,
            ObjectClass<?, U> objectClass,
            ClassTable.Entry<ObjectClass<?, ?>> entry,
            BitSet attributes) {
        this.publisher = publisher;
        this.objectClass = objectClass;
        this.entry = entry;
        this.attributes = attributes;
        this.acquisitions = new Listeners<>(dispatcher, "acquisitions of " + objectClass);
        this.releaseRequests = new Listeners<>(dispatcher, "requests to release " + objectClass);
        this.changes = new Listeners<>(dispatcher, "other owners' changes to " + objectClass);
    }

    /**
     * Makes every update carry all attributes that have a value, as SpaceFOM peers expect, and not only the changed ones.
     *
     * @return this publication
     */
    public Publication<U> alwaysSendAllAttributes() {
        sendsAll = true;
        return this;
    }

    /**
     * Sends this publication's objects outside logical time, so that they reach even a federate whose clock is held.
     *
     * @return this publication
     */
    public Publication<U> disableTimestamps() {
        timestamps = false;
        return this;
    }

    /**
     * Undoes {@link #disableTimestamps}, for all that has not been sent yet.
     *
     * @return this publication
     */
    public Publication<U> enableTimestamps() {
        timestamps = true;
        return this;
    }

    /** Registers an object under a name that the RTI chooses. It owns this publication's attributes, and the rest are free. */
    public U register() {
        checkOpen();
        return publisher.register(this, null, null);
    }

    /** As {@link #register()}, within a region: see {@link #register(String, Region)}. */
    public U register(Region region) {
        checkOpen();
        return publisher.register(this, null, requireNonNull(region, "region").state());
    }

    /**
     * As {@link #register()}, under a name. This waits for the RTI to reserve the name.
     *
     * @throws IllegalArgumentException if the name is empty or starts with "HLA", which the standard keeps for the RTI
     * @throws RtiException if the name is in use
     */
    public U register(String name) {
        checkOpen();
        return publisher.register(this, checked(name), null);
    }

    /**
     * As {@link #register(String)}, within a region, which you {@linkplain Region#move move} as the object moves. Attributes for which the FOM does not list
     * the region's dimensions are sent everywhere.
     *
     * @throws IllegalArgumentException if that is so for all attributes of this publication
     */
    public U register(String name, Region region) {
        checkOpen();
        return publisher.register(
                this, checked(name), requireNonNull(region, "region").state());
    }

    private static String checked(String name) {
        if (name.isEmpty() || name.startsWith("HLA")) {
            throw new IllegalArgumentException("An instance name cannot be empty or start with HLA: \"" + name + "\"");
        }
        return name;
    }

    /**
     * Asks for the given attributes of an object, or else for all of this publication's. A free one is granted within a few
     * ticks, and an owned one when its owner releases it. Until then setting it fails: see {@link #onAcquire}.
     *
     * @param object a proxy or an updater, which must be known as exactly this publication's class
     * @return this publication's updater of that object, the same one each time
     */
    public U acquire(HlaObject object, Attribute<?, ?>... wanted) {
        return wanted.length == 0
                ? acquire(object, new AttributeSet(objectClass, attributes))
                : acquire(object, List.of(wanted));
    }

    /** As {@link #acquire(HlaObject, Attribute...)}, for exactly the attributes in a collection. An empty one asks for nothing. */
    public U acquire(HlaObject object, Collection<? extends Attribute<?, ?>> wanted) {
        checkOpen();
        return publisher.acquire(this, object, wanted);
    }

    /** Calls a listener with the attributes that have been granted. They keep the values of their last owner. */
    public ListenerRegistration onAcquire(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return acquisitions.add(listener);
    }

    /** Calls a listener with the owned attributes that somebody asks for. It may release them, at once or later. */
    public ListenerRegistration onReleaseRequest(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return releaseRequests.add(listener);
    }

    /**
     * Releases attributes to whoever asks for them. By default they are kept, and the request waits.
     *
     * @return this publication
     */
    public Publication<U> releaseOnRequest() {
        // An earlier listener may have released them.
        onReleaseRequest((updater, asked) ->
                updater.release(asked.stream().filter(updater::owns).toList()));
        return this;
    }

    /** Calls a listener when another federate changes attributes of an object that this publication has an updater of. */
    public ListenerRegistration onChange(BiConsumer<? super U, Set<Attribute<?, ?>>> listener) {
        return changes.add(listener);
    }

    /** Deletes the objects that it registered, releases what it acquired, and withdraws what no other publication offers. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            List.of(acquisitions, releaseRequests, changes).forEach(Listeners::closeAll);
            publisher.withdraw(this);
            if (following != null) {
                following.close();
            }
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("This publication of " + objectClass + " is closed");
        }
    }

    boolean hasTimestamps() {
        return timestamps;
    }

    boolean sendsAll() {
        return sendsAll;
    }

    @SuppressWarnings("unchecked") // A holding of this publication has its type of updater.
    Optional<Holding<U>> holdingOf(ObjectState object) {
        return object.outbox == null
                ? Optional.empty()
                : object.outbox.holdings.stream()
                        .filter(each -> each.publication.equals(this))
                        .map(each -> (Holding<U>) each)
                        .findFirst();
    }

    /** Once its attributes can be another's, a publication subscribes to them, so that its updaters show that owner's values. */
    void follow(Reflector reflector) {
        if (following == null && !closed) {
            following = reflector.follow(objectClass, attributes, Optional.empty());
        }
    }

    static <U extends ObjectUpdater> void tellAcquired(Holding<U> holding, BitSet indexes) {
        tell(holding.publication.acquisitions, holding, indexes, MessageHeader.NONE);
    }

    static <U extends ObjectUpdater> void tellReleaseRequested(Holding<U> holding, BitSet indexes) {
        tell(holding.publication.releaseRequests, holding, indexes, MessageHeader.NONE);
    }

    static <U extends ObjectUpdater> void tellChanged(Holding<U> holding, BitSet indexes, MessageHeader message) {
        tell(holding.publication.changes, holding, indexes, message);
    }

    private static <U extends ObjectUpdater> void tell(
            Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> listeners,
            Holding<U> holding,
            BitSet indexes,
            MessageHeader message) {
        listeners.call(
                message,
                listener -> listener.accept(holding.updater, new AttributeSet(holding.objectClass(), indexes)));
    }
}
