package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/**
 * The other federates' objects of a class and its subclasses, in the order of their discovery. It takes effect with the
 * next tick, and its content changes only during ticks.
 *
 * @param <T> the class's proxy
 */
public final class Subscription<T extends HlaObject> implements Iterable<T>, AutoCloseable {
    private final Reflector reflector;
    final ObjectClass<T, ?> objectClass;
    /** Null where the running federation lacks the class. */
    private final @Nullable BitSet attributes;

    private final Listeners<Consumer<? super T>> discoveries;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> changes;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> updates;
    private final Listeners<Consumer<? super T>> removals;
    private Set<T> objects = new LinkedHashSet<>();
    private boolean closed;

    Subscription(
            Reflector reflector, Dispatcher dispatcher, ObjectClass<T, ?> objectClass, @Nullable BitSet attributes) {
        this.reflector = reflector;
        this.objectClass = objectClass;
        this.attributes = attributes;
        this.discoveries = new Listeners<>(dispatcher, "discoveries of " + objectClass);
        this.changes = new Listeners<>(dispatcher, "changes to " + objectClass);
        this.updates = new Listeners<>(dispatcher, "updates of " + objectClass);
        this.removals = new Listeners<>(dispatcher, "removals of " + objectClass);
    }

    /** Calls a listener for each object that enters this subscription from now on. Its values arrive after that. */
    public Registration onDiscover(Consumer<? super T> listener) {
        return discoveries.add(listener);
    }

    /** Calls a listener after each update that changed a value, with those attributes of this subscription that changed. */
    public Registration onChange(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return changes.add(listener);
    }

    /** Calls a listener after each update, with those attributes of this subscription that it carried, changed or not. */
    public Registration onUpdate(BiConsumer<? super T, Set<Attribute<?, ?>>> listener) {
        return updates.add(listener);
    }

    /** Calls a listener for each object that is deleted. Its last values are still readable. */
    public Registration onRemove(Consumer<? super T> listener) {
        return removals.add(listener);
    }

    /** Whether the running federation has the class. Only {@link Ambassador#subscribeIfDefined} can make this false. */
    public boolean isDefined() {
        return attributes != null;
    }

    /** The number of objects. */
    public int size() {
        return objects.size();
    }

    /** The object with an instance name, if it is in this subscription. */
    public Optional<T> find(String name) {
        return reflector.directory().find(name).filter(objects::contains).map(objectClass.type()::cast);
    }

    @Override
    public Iterator<T> iterator() {
        return Collections.unmodifiableSet(objects).iterator();
    }

    /** The objects, in the order of their discovery. */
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
            List.of(discoveries, changes, updates, removals).forEach(Listeners::closeAll);
            reflector.withdraw(this);
        }
    }

    BitSet attributes() {
        return requireNonNull(attributes);
    }

    /** Takes an object in, and tells whether it is new here. */
    boolean add(HlaObject proxy) {
        return !closed && objects.add(objectClass.type().cast(proxy));
    }

    boolean remove(HlaObject proxy) {
        return objects.remove(objectClass.type().cast(proxy));
    }

    void tellDiscovered(HlaObject proxy, Message message) {
        discoveries.call(message, listener -> listener.accept(objectClass.type().cast(proxy)));
    }

    void tellUpdated(HlaObject proxy, BitSet carried, BitSet changed, Message message) {
        tell(changes, proxy, changed, message);
        tell(updates, proxy, carried, message);
    }

    private void tell(
            Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> listeners,
            HlaObject proxy,
            BitSet indexes,
            Message message) {
        if (!listeners.isEmpty() && indexes.intersects(attributes())) {
            BitSet own = (BitSet) indexes.clone();
            own.and(attributes());
            AttributeSet set = new AttributeSet(objectClass, own);
            listeners.call(
                    message, listener -> listener.accept(objectClass.type().cast(proxy), set));
        }
    }

    void tellRemoved(HlaObject proxy, Message message) {
        removals.call(message, listener -> listener.accept(objectClass.type().cast(proxy)));
    }
}
