package org.fomsmith.runtime;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;

/** The receiving side of objects: one proxy for each, kept up to date and in every subscription that it fits. */
final class Reflector {
    final Directory directory;
    final Watchdog watchdog;
    private final Session session;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Interests interests;
    private final MotionReceiver motions;

    /** What the update that is being delivered has carried, and has changed. */
    private final BitSet carried = new BitSet();

    private final BitSet changed = new BitSet();

    Reflector(Session session, ClassTable<ObjectClass<?, ?>> classes, Directory directory) {
        this.session = session;
        this.classes = classes;
        this.directory = directory;
        this.interests = new Interests(session, classes);
        this.watchdog = new Watchdog(session, interests);
        this.motions = new MotionReceiver(session);
    }

    <T extends HlaObject> Subscription<T> subscribe(
            ObjectClass<T, ?> type, List<Attribute<?, ?>> attributes, Optional<RegionState> region, boolean optional) {
        if (optional && classes.find(type).isEmpty()) {
            return new Subscription<>(this, session.dispatcher(), type, null, region);
        }
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(type);
        BitSet selected = classes.select(entry, attributes);
        region.ifPresent(each -> each.checkAppliesTo(session.federation(), entry, selected));
        if (interests.in(entry.number()) == null) {
            warnOfEarlierDiscoveries(type);
        }
        return follow(type, selected, region);
    }

    <T extends HlaObject> Subscription<T> follow(
            ObjectClass<T, ?> type, BitSet attributes, Optional<RegionState> region) {
        Subscription<T> subscription =
                new Subscription<>(this, session.dispatcher(), type, (BitSet) attributes.clone(), region);
        interests.add(subscription);
        return subscription;
    }

    /** The indexes of attributes that a subscription requires. One that the federation lacks would hold every object back. */
    BitSet required(ObjectClass<?, ?> type, List<Attribute<?, ?>> attributes) {
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(type);
        attributes.forEach(attribute -> classes.checkDefined(entry, attribute));
        interests.touch();
        return attributes.isEmpty() ? new BitSet() : classes.select(entry, attributes);
    }

    private void warnOfEarlierDiscoveries(ObjectClass<?, ?> type) {
        long earlier = directory.discovered().stream()
                .filter(each -> type.isA(each.objectClass()))
                .count();
        if (earlier > 0) {
            LOG.log(
                    Level.WARNING,
                    () -> earlier + " object(s) were discovered as a superclass before " + type + " was subscribed to."
                            + " HLA fixes an object's class at discovery, so they will not appear as " + type
                            + ". Subscribe to subclasses before the first tick.");
        }
    }

    void withdraw(Subscription<?> subscription) {
        interests.remove(subscription);
    }

    boolean isSubscribed(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        return interests.in(entry.number()) != null;
    }

    /** Whether the RTI knows of every subscription that has opened or closed. */
    boolean isDeclared() {
        return interests.isDeclared();
    }

    /** Declares the subscriptions that have opened or closed, and fits the known objects to them. */
    void declare() {
        if (!interests.declare()) {
            return;
        }
        for (ObjectState object : directory.discovered()) {
            if (!session.federation().isJoined()) {
                return;
            }
            Interests.Interest interest = interests.in(object.entry.number());
            if (interest == null) {
                drop(object);
                session.rti().forget(object.instance);
            } else {
                // A value that is no longer subscribed to would go stale unnoticed.
                object.objectClass().members().stream()
                        .filter(attribute -> !interest.attributes().get(attribute.index()))
                        .forEach(object.values::remove);
                watchdog.complete(object);
                admit(object, interest, MessageHeader.NONE);
            }
        }
    }

    void discover(Callback.Discovered discovery) {
        Interests.Interest interest = interests.in(discovery.objectClass());
        if (interest == null) {
            session.rti().forget(discovery.object());
        } else if (directory.get(discovery.object()) == null) {
            ObjectState object = new ObjectState(discovery.object(), classes.get(discovery.objectClass()), session);
            object.proxy = ObjectClassDescriptor.of(object.objectClass()).proxy(object);
            directory.add(object);
            watchdog.watch(object);
            if (!interest.areas().isEmpty()) {
                watchdog.askForAll(object);
            }
            admit(object, interest, new MessageHeader(discovery.envelope(), null));
        }
    }

    /** The object enters, or comes back to, every subscription that will have it before any listener hears of that. */
    private static void admit(ObjectState object, Interests.Interest interest, MessageHeader message) {
        List<Runnable> notices = new ArrayList<>(0);
        boolean inAll = true;
        for (Subscription<?> subscription : interest.subscriptions()) {
            inAll &= subscription.admit(object, message, notices);
        }
        object.admittedBy = inAll ? interest : null;
        notices.forEach(Runnable::run);
    }

    void reflect(Callback.Reflected update) {
        ObjectState object = directory.get(update.object());
        Interests.Interest interest = object == null ? null : interests.in(object.entry.number());
        if (object == null || interest == null) {
            return;
        }
        MessageHeader message = session.tags().read(FomDescriptor.Tag.UPDATE, update.envelope());
        carried.clear();
        changed.clear();
        MemberValues values = update.values();
        object.entry.meter().countReceived(values);
        for (int i = 0; i < values.size(); i++) {
            // The last owner's update can still be on its way when an attribute has become ours.
            if (interest.attributes().get(values.member(i)) && !object.owns(values.member(i))) {
                store(object, object.objectClass().members().get(values.member(i)), values.value(i), message);
            }
        }
        motions.receive(object, carried, message);
        if (!object.registeredHere) {
            object.timestamped = session.clocks().follows(message.timestamp());
            watchdog.heard(object);
            if (!interest.isAllOf(object)) {
                admit(object, interest, message);
            }
            List<Subscription<?>> subscriptions = interest.subscriptions();
            for (int i = 0; i < subscriptions.size(); i++) {
                subscriptions.get(i).tellUpdated(object, carried, changed, message);
            }
        }
        if (object.outbox != null && !changed.isEmpty()) {
            BitSet copy = (BitSet) changed.clone();
            List.copyOf(object.outbox.holdings).forEach(holding -> Publication.tellChanged(holding, copy, message));
        }
    }

    private <V> void store(ObjectState object, Attribute<?, V> attribute, byte[] bytes, MessageHeader message) {
        V value = session.problems().decode(attribute, bytes, object, message);
        if (value != null) {
            carried.set(attribute.index());
            if (object.values.put(attribute, value)) {
                changed.set(attribute.index());
            }
        }
    }

    void remove(Callback.Removed removal) {
        ObjectState object = directory.get(removal.object());
        if (object == null) {
            return;
        }
        drop(object);
        Interests.Interest interest = interests.in(object.entry.number());
        MessageHeader message = session.tags().read(FomDescriptor.Tag.DELETE, removal.envelope());
        List<Runnable> notices = new ArrayList<>();
        if (interest != null) {
            interest.subscriptions().forEach(subscription -> subscription.remove(object, message, notices));
        }
        notices.forEach(Runnable::run);
    }

    private void drop(ObjectState object) {
        directory.remove(object);
        watchdog.forget(object);
    }
}
