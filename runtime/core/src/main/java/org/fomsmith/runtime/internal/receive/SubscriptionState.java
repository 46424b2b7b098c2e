package org.fomsmith.runtime.internal.receive;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.objects.Table;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/**
 * One subscription to an object class: its attributes, the objects that are in it, and its listeners.
 *
 * @param <T> the class's proxy
 */
public final class SubscriptionState<T extends HlaObject> {
    private final ObjectClass<T, ?> objectClass;
    private final Optional<RegionState> region;
    private final BitSet attributes;
    private final BitSet required = new BitSet();
    private final boolean defined;
    private final Listeners<Consumer<? super T>> discoveries;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> changes;
    private final Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> updates;
    private final Listeners<Consumer<? super T>> timeouts;
    private final Listeners<Consumer<? super T>> revivals;
    private final Listeners<Consumer<? super T>> removals;
    private final Set<T> timedOut = new HashSet<>();
    private Table<HlaObject, T> objects = newTable();
    private @Nullable AttributeSet lastSet;
    private boolean closed;

    /** The attributes are null where the running federation lacks the class. */
    SubscriptionState(
            Dispatcher dispatcher,
            ObjectClass<T, ?> objectClass,
            @Nullable BitSet attributes,
            Optional<RegionState> region) {
        this.objectClass = objectClass;
        this.region = region;
        this.defined = attributes != null;
        this.attributes = attributes == null ? new BitSet() : (BitSet) attributes.clone();
        this.discoveries = new Listeners<>(dispatcher, "discoveries of " + objectClass);
        this.changes = new Listeners<>(dispatcher, "changes to " + objectClass);
        this.updates = new Listeners<>(dispatcher, "updates of " + objectClass);
        this.timeouts = new Listeners<>(dispatcher, "timeouts of " + objectClass);
        this.revivals = new Listeners<>(dispatcher, "revivals of " + objectClass);
        this.removals = new Listeners<>(dispatcher, "removals of " + objectClass);
    }

    public ObjectClass<T, ?> objectClass() {
        return objectClass;
    }

    public boolean isDefined() {
        return defined;
    }

    /** The live objects, in the order in which they entered. */
    public Collection<T> objects() {
        return Collections.unmodifiableCollection(objects);
    }

    private Table<HlaObject, T> newTable() {
        return new Table<>(proxy -> proxy);
    }

    public Listeners<Consumer<? super T>> discoveries() {
        return discoveries;
    }

    public Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> changes() {
        return changes;
    }

    public Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> updates() {
        return updates;
    }

    public Listeners<Consumer<? super T>> timeouts() {
        return timeouts;
    }

    public Listeners<Consumer<? super T>> revivals() {
        return revivals;
    }

    public Listeners<Consumer<? super T>> removals() {
        return removals;
    }

    Optional<RegionState> region() {
        return region;
    }

    void addAttributesTo(BitSet union) {
        union.or(attributes);
    }

    void addRequiredTo(BitSet union) {
        union.or(required);
    }

    void require(BitSet needed) {
        required.or(needed);
        attributes.or(needed);
    }

    void close() {
        closed = true;
        // A new set, because the caller may be iterating over the old one.
        objects = newTable();
        timedOut.clear();
        List.of(discoveries, changes, updates, timeouts, revivals, removals).forEach(Listeners::closeAll);
    }

    /**
     * Takes in a live object that has its required values. The result is whether the object is in now.
     *
     * @param notices gets the call of the listeners, which is made once the object is in all subscriptions that it fits
     */
    boolean admit(ObjectState object, MessageHeader message, List<Runnable> notices) {
        if (closed || object.isTimedOut() || contains(object)) {
            return contains(object);
        }
        T proxy = typed(object);
        boolean revived = timedOut.remove(proxy);
        if (revived || hasRequired(object)) {
            objects.put(proxy);
            notices.add(() -> {
                // An earlier subscription's listener may have deleted an object that this federate has taken over.
                if (object.isRemoved() && !revived) {
                    objects.removeKey(proxy);
                } else {
                    (revived ? revivals : discoveries).call(message, listener -> listener.accept(proxy));
                }
            });
            return true;
        }
        return false;
    }

    private boolean hasRequired(ObjectState object) {
        return required.isEmpty() || object.withValues(required).equals(required);
    }

    /** What tells it from the other subscriptions of a save. */
    String identity() {
        return objectClass.name() + attributes;
    }

    /**
     * Makes the restored objects its own, in their order, if they have the required values.
     *
     * @param notices gets the calls for all that differs from before, the removals first
     */
    void replaceAll(Collection<ObjectState> restored, Map<ObjectState, BitSet> changed, List<Runnable> notices) {
        Table<HlaObject, T> wereLive = objects;
        Set<T> gone = new LinkedHashSet<>(objects);
        gone.addAll(timedOut);
        objects = newTable();
        timedOut.clear();
        List<Runnable> others = new ArrayList<>();
        for (ObjectState object : restored.stream().filter(this::hasRequired).toList()) {
            T proxy = typed(object);
            boolean wasLive = wereLive.get(proxy) != null;
            boolean wasIn = gone.remove(proxy);
            if (!object.isTimedOut()) {
                objects.put(proxy);
                others.add(
                        wasLive
                                ? () -> tell(
                                        changes, object, changed.getOrDefault(object, new BitSet()), MessageHeader.NONE)
                                : notice(wasIn ? revivals : discoveries, proxy));
            } else if (wasIn) {
                timedOut.add(proxy);
                others.add(wasLive ? notice(timeouts, proxy) : () -> {});
            }
        }
        gone.forEach(proxy -> notices.add(notice(removals, proxy)));
        notices.addAll(others);
    }

    private Runnable notice(Listeners<Consumer<? super T>> listeners, T proxy) {
        return () -> listeners.call(MessageHeader.NONE, listener -> listener.accept(proxy));
    }

    void timeOut(ObjectState object, List<Runnable> notices) {
        T proxy = typed(object);
        if (objects.removeKey(proxy)) {
            timedOut.add(proxy);
            notices.add(notice(timeouts, proxy));
        }
    }

    void remove(ObjectState object, MessageHeader message, List<Runnable> notices) {
        T proxy = typed(object);
        if (objects.removeKey(proxy) || timedOut.remove(proxy)) {
            notices.add(() -> removals.call(message, listener -> listener.accept(proxy)));
        }
    }

    boolean contains(ObjectState object) {
        return objects.get(object.proxy()) != null;
    }

    /** Calls the listeners for an update of an object that is in this subscription. */
    void tellUpdated(ObjectState object, BitSet carried, BitSet changed, MessageHeader message) {
        tell(changes, object, changed, message);
        tell(updates, object, carried, message);
    }

    private void tell(
            Listeners<BiConsumer<? super T, Set<Attribute<?, ?>>>> listeners,
            ObjectState object,
            BitSet indexes,
            MessageHeader message) {
        if (!listeners.isEmpty() && indexes.intersects(attributes)) {
            T proxy = typed(object);
            AttributeSet set = setOf(indexes);
            listeners.call(message, listener -> listener.accept(proxy, set));
        }
    }

    /** Most updates carry the same attributes as the one before. */
    private AttributeSet setOf(BitSet indexes) {
        if (lastSet == null || !lastSet.hasExactly(indexes)) {
            lastSet = new AttributeSet(objectClass, AttributeSet.common(indexes, attributes));
        }
        return lastSet;
    }

    T typed(ObjectState object) {
        return objectClass.type().cast(object.proxy());
    }
}
