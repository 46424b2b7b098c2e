package org.fomsmith.runtime;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;

/** The receiving side of objects: one proxy for each, kept up to date and in every subscription that it fits. */
final class Reflector {
    private record Remote(Instance instance, int objectClass, ObjectState state, HlaObject proxy) {}

    private static final Message NO_MESSAGE = new Message(Envelope.BLANK, false);

    private final Session session;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final Interests interests;
    private final Map<Instance, Remote> objects = new LinkedHashMap<>();

    Reflector(Session session, ClassTable<ObjectClass<?, ?>> classes, Directory directory) {
        this.session = session;
        this.classes = classes;
        this.directory = directory;
        this.interests = new Interests(session, classes);
    }

    Directory directory() {
        return directory;
    }

    <T extends HlaObject> Subscription<T> subscribe(
            ObjectClass<T, ?> type, List<Attribute<?, ?>> attributes, boolean optional) {
        if (optional && classes.find(type).isEmpty()) {
            return new Subscription<>(this, session.dispatcher(), type, null);
        }
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(type);
        Subscription<T> subscription =
                new Subscription<>(this, session.dispatcher(), type, classes.select(entry, attributes));
        if (interests.in(entry.number()) == null) {
            warnOfEarlierDiscoveries(type);
        }
        interests.add(subscription);
        return subscription;
    }

    private void warnOfEarlierDiscoveries(ObjectClass<?, ?> type) {
        long earlier = objects.values().stream()
                .filter(each -> type.isA(each.state().objectClass()))
                .count();
        if (earlier > 0) {
            Dispatcher.LOG.log(
                    Level.WARNING,
                    () -> earlier + " object(s) were discovered as a superclass before " + type + " was subscribed to."
                            + " HLA fixes an object's class at discovery, so they will not appear as " + type
                            + ". Subscribe to subclasses before the first tick.");
        }
    }

    void withdraw(Subscription<?> subscription) {
        interests.remove(subscription);
    }

    /** Declares the subscriptions that have opened or closed, and fits the known objects to them. */
    void declare() {
        if (!interests.declare()) {
            return;
        }
        for (Remote object : List.copyOf(objects.values())) {
            if (!session.federation().isJoined()) {
                return;
            }
            Interests.Interest interest = interests.in(object.objectClass());
            if (interest == null) {
                drop(object);
                session.rti().forget(object.instance());
            } else {
                // A value that is no longer subscribed to would go stale unnoticed.
                object.state().objectClass().members().stream()
                        .filter(attribute -> !interest.attributes().get(attribute.index()))
                        .forEach(object.state().values()::remove);
                introduce(object, interest, NO_MESSAGE);
            }
        }
    }

    void discover(Callback.Discovered discovery) {
        Interests.Interest interest = interests.in(discovery.objectClass());
        if (interest == null) {
            session.rti().forget(discovery.object());
        } else if (!objects.containsKey(discovery.object())) {
            ObjectClass<?, ?> type = classes.get(discovery.objectClass()).type();
            ObjectState state = new ObjectState(discovery.object().name(), type);
            Remote object = new Remote(discovery.object(), discovery.objectClass(), state, type.proxy(state));
            objects.put(object.instance(), object);
            directory.addDiscovered(object.proxy());
            introduce(object, interest, new Message(discovery.envelope(), false));
        }
    }

    /** The object enters every subscription before any listener hears of it. */
    private static void introduce(Remote object, Interests.Interest interest, Message message) {
        List<Subscription<?>> entered = new ArrayList<>();
        for (Subscription<?> subscription : interest.subscriptions()) {
            if (subscription.add(object.proxy())) {
                entered.add(subscription);
            }
        }
        entered.forEach(subscription -> subscription.tellDiscovered(object.proxy(), message));
    }

    void reflect(Callback.Reflected update) {
        Remote object = objects.get(update.object());
        Interests.Interest interest = object == null ? null : interests.in(object.objectClass());
        if (object == null || interest == null) {
            return;
        }
        Message message = session.tags().read(Fom.Tag.UPDATE, update.envelope());
        BitSet carried = new BitSet();
        BitSet changed = new BitSet();
        MemberValues values = update.values();
        for (int i = 0; i < values.size(); i++) {
            if (interest.attributes().get(values.member(i))) {
                Attribute<?, ?> attribute =
                        object.state().objectClass().members().get(values.member(i));
                store(object.state(), attribute, values.value(i), message, carried, changed);
            }
        }
        for (Subscription<?> subscription : interest.subscriptions()) {
            subscription.tellUpdated(object.proxy(), carried, changed, message);
        }
    }

    private <V> void store(
            ObjectState state,
            Attribute<?, V> attribute,
            byte[] bytes,
            Message message,
            BitSet carried,
            BitSet changed) {
        V value = session.dispatcher().decode(attribute, bytes, state.name(), message);
        if (value != null) {
            carried.set(attribute.index());
            changed.set(attribute.index(), state.values().put(attribute, value));
        }
    }

    void remove(Callback.Removed removal) {
        Remote object = objects.get(removal.object());
        Interests.Interest interest = object == null ? null : interests.in(object.objectClass());
        if (object == null || interest == null) {
            return;
        }
        drop(object);
        interest.subscriptions().forEach(subscription -> subscription.remove(object.proxy()));
        Message message = session.tags().read(Fom.Tag.DELETE, removal.envelope());
        interest.subscriptions().forEach(subscription -> subscription.tellRemoved(object.proxy(), message));
    }

    private void drop(Remote object) {
        objects.remove(object.instance());
        directory.remove(object.proxy());
        object.state().markRemoved();
    }
}
