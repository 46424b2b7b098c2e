package org.fomsmith.runtime;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.receive.Subscriber;
import org.fomsmith.runtime.internal.receive.SubscriptionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;

/**
 * The other federates' live objects of a class and its subclasses, in the order in which they entered. It takes effect with the
 * next tick, and its content changes only during ticks.
 *
 * @param <T> the class's proxy
 */
public final class Subscription<T extends HlaObject> implements Iterable<T>, AutoCloseable {
    private final Subscriber subscriber;
    private final SubscriptionState<T> state;

    Subscription(Subscriber subscriber, SubscriptionState<T> state) {
        this.subscriber = subscriber;
        this.state = state;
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
        subscriber.require(state, List.of(needed));
        return this;
    }

    /** Calls a listener for each object that enters this subscription from now on. It has only its required values for sure. */
    public ListenerRegistration onDiscover(Consumer<? super T> listener) {
        return state.discoveries().add(listener);
    }

    /** Calls a listener after each update that changed a value, with those attributes of this subscription that changed. */
    public ListenerRegistration onChange(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return state.changes().add(listener);
    }

    /** Calls a listener after each update, with those attributes of this subscription that it carried, changed or not. */
    public ListenerRegistration onUpdate(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return state.updates().add(listener);
    }

    /** Calls a listener for each object that stays silent when asked. It has stopped moving and left the iteration. */
    public ListenerRegistration onTimeout(Consumer<? super T> listener) {
        return state.timeouts().add(listener);
    }

    /** Calls a listener when a timed-out object is heard from again. It is the same proxy as before. */
    public ListenerRegistration onRevive(Consumer<? super T> listener) {
        return state.revivals().add(listener);
    }

    /** Calls a listener for each object that is deleted, timed out or not, or leaves the region. Its last values are still readable. */
    public ListenerRegistration onRemove(Consumer<? super T> listener) {
        return state.removals().add(listener);
    }

    /** Whether the running federation has the class. Only {@link Ambassador#subscribeIfDefined} can make this false. */
    public boolean isDefined() {
        return state.isDefined();
    }

    /** The class that was subscribed to. An object in it may be known as a subclass. */
    public ObjectClass<T, ?> objectClass() {
        return state.objectClass();
    }

    /** The number of live objects. */
    public int size() {
        return state.objects().size();
    }

    /** The object with an instance name, if it is in this subscription and live. */
    public Optional<T> find(String name) {
        return subscriber.find(state, name);
    }

    @Override
    public Iterator<T> iterator() {
        return state.objects().iterator();
    }

    /** The live objects, in the order of iteration. */
    public Stream<T> stream() {
        return state.objects().stream();
    }

    /** Empties the subscription and closes its listeners. Objects that are in no other subscription are forgotten. */
    @Override
    public void close() {
        subscriber.close(state);
    }
}
