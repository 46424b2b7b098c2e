package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/**
 * The other federates' live objects of a class and its subclasses, in the order in which they entered. It takes effect with the
 * next tick, and its content changes only during ticks.
 *
 * @param <T> the class's proxy
 */
public final class Subscription<T extends HlaObject> implements Iterable<T>, AutoCloseable {
    final ObjectClass<T, ?> objectClass;
    final Optional<RegionState> region;
    private final Reflector reflector;
    /** Null where the running federation lacks the class. */
    private final @Nullable BitSet attributes;

    final BitSet required = new BitSet();
    private final Listeners<Consumer<? super T>> discoveries;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> changes;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> updates;
    private final Listeners<Consumer<? super T>> timeouts;
    private final Listeners<Consumer<? super T>> revivals;
    private final Listeners<Consumer<? super T>> removals;
    private final Set<T> timedOut = new HashSet<>();
    private Set<T> objects = new LinkedHashSet<>();
    private @Nullable AttributeSet lastSet;
    private boolean closed;

    Subscription(
            Reflector reflector,
            Dispatcher dispatcher,
            ObjectClass<T, ?> objectClass,
            @Nullable BitSet attributes,
            Optional<RegionState> region) {
        this.reflector = reflector;
        this.region = region;
        this.objectClass = objectClass;
        this.attributes = attributes;
        this.discoveries = new Listeners<>(dispatcher, "discoveries of " + objectClass);
        this.changes = new Listeners<>(dispatcher, "changes to " + objectClass);
        this.updates = new Listeners<>(dispatcher, "updates of " + objectClass);
        this.timeouts = new Listeners<>(dispatcher, "timeouts of " + objectClass);
        this.revivals = new Listeners<>(dispatcher, "revivals of " + objectClass);
        this.removals = new Listeners<>(dispatcher, "removals of " + objectClass);
    }

    /**
     * Holds each new object back until it has values for these attributes, and asks for them until it does. They are subscribed
     * to, if they were not.
     *
     * @return this subscription
     * @throws IllegalStateException if the running federation has the class but lacks one of them
     */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final Subscription<T> require(Attribute<? super T, ?>... needed) {
        if (attributes != null) {
            required.or(reflector.required(objectClass, List.of(needed)));
            attributes.or(required);
        }
        return this;
    }

    /** Calls a listener for each object that enters this subscription from now on. It has only its required values for sure. */
    public ListenerRegistration onDiscover(Consumer<? super T> listener) {
        return discoveries.add(listener);
    }

    /** Calls a listener after each update that changed a value, with those attributes of this subscription that changed. */
    public ListenerRegistration onChange(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return changes.add(listener);
    }

    /** Calls a listener after each update, with those attributes of this subscription that it carried, changed or not. */
    public ListenerRegistration onUpdate(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return updates.add(listener);
    }

    /** Calls a listener for each object that stays silent when asked. It has stopped moving and left the iteration. */
    public ListenerRegistration onTimeout(Consumer<? super T> listener) {
        return timeouts.add(listener);
    }

    /** Calls a listener when a timed-out object is heard from again. It is the same proxy as before. */
    public ListenerRegistration onRevive(Consumer<? super T> listener) {
        return revivals.add(listener);
    }

    /** Calls a listener for each object that is deleted, timed out or not, or leaves the region. Its last values are still readable. */
    public ListenerRegistration onRemove(Consumer<? super T> listener) {
        return removals.add(listener);
    }

    /** Whether the running federation has the class. Only {@link Ambassador#subscribeIfDefined} can make this false. */
    public boolean isDefined() {
        return attributes != null;
    }

    /** The class that was subscribed to. An object in it may be known as a subclass. */
    public ObjectClass<T, ?> objectClass() {
        return objectClass;
    }

    /** The number of live objects. */
    public int size() {
        return objects.size();
    }

    /** The object with an instance name, if it is in this subscription and live. */
    public Optional<T> find(String name) {
        return reflector
                .directory
                .find(name)
                .map(object -> object.proxy)
                .filter(objects::contains)
                .map(objectClass.type()::cast);
    }

    @Override
    public Iterator<T> iterator() {
        return Collections.unmodifiableSet(objects).iterator();
    }

    /** The live objects, in the order of iteration. */
    public Stream<T> stream() {
        return objects.stream();
    }

    /** Empties the subscription and closes its listeners. Objects that are in no other subscription are forgotten. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            // A new set, because the caller may be iterating over the old one.
            objects = new LinkedHashSet<>();
            timedOut.clear();
            List.of(discoveries, changes, updates, timeouts, revivals, removals).forEach(Listeners::closeAll);
            reflector.withdraw(this);
        }
    }

    BitSet attributes() {
        return requireNonNull(attributes);
    }

    /** Takes in a live object that has its required values, and adds the call that tells the listeners if it was not in. The result is whether it is in now. */
    boolean admit(ObjectState object, MessageHeader message, List<Runnable> notices) {
        T proxy = typed(object);
        if (closed || object.timedOut || objects.contains(proxy)) {
            return objects.contains(proxy);
        }
        boolean revived = timedOut.remove(proxy);
        if (revived
                || required.stream()
                        .allMatch(index -> object.contains(objectClass.members().get(index)))) {
            objects.add(proxy);
            notices.add(() -> (revived ? revivals : discoveries).call(message, listener -> listener.accept(proxy)));
            return true;
        }
        return false;
    }

    void timeOut(ObjectState object) {
        T proxy = typed(object);
        if (objects.remove(proxy)) {
            timedOut.add(proxy);
            timeouts.call(MessageHeader.NONE, listener -> listener.accept(proxy));
        }
    }

    void remove(ObjectState object, MessageHeader message, List<Runnable> notices) {
        T proxy = typed(object);
        if (objects.remove(proxy) || timedOut.remove(proxy)) {
            notices.add(() -> removals.call(message, listener -> listener.accept(proxy)));
        }
    }

    void tellUpdated(ObjectState object, BitSet carried, BitSet changed, MessageHeader message) {
        tell(changes, object, changed, message);
        tell(updates, object, carried, message);
    }

    private void tell(
            Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> listeners,
            ObjectState object,
            BitSet indexes,
            MessageHeader message) {
        if (!listeners.isEmpty()
                && indexes.intersects(attributes())
                && (object.admittedBy != null || objects.contains(object.proxy))) {
            T proxy = typed(object);
            AttributeSet set = setOf(indexes);
            listeners.call(message, listener -> listener.accept(proxy, set));
        }
    }

    /** Most updates carry the same attributes as the one before. */
    private AttributeSet setOf(BitSet indexes) {
        if (lastSet == null || !lastSet.hasExactly(indexes)) {
            lastSet = new AttributeSet(objectClass, AttributeSet.common(indexes, attributes()));
        }
        return lastSet;
    }

    private T typed(ObjectState object) {
        return objectClass.type().cast(object.proxy);
    }
}
