package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.model.Attribute;
import org.jspecify.annotations.Nullable;

/** Applies other federates' updates and deletions to the objects, and tells the listeners. */
public final class Reflector {
    private final Interests interests;
    private final OwnShares own;
    private final Discoveries discoveries;
    private final Watchdog watchdog;
    private final Requests requests;
    private final MotionReceiver motions;
    private final Tags tags;
    private final Problems problems;

    /** What the update that is being delivered has carried, and has changed. */
    private final BitSet carried = new BitSet();

    private final BitSet changed = new BitSet();

    private final DeferredUpdates deferred = new DeferredUpdates();
    private boolean deferring;

    public Reflector(
            Interests interests,
            OwnShares own,
            Discoveries discoveries,
            Watchdog watchdog,
            Requests requests,
            MotionReceiver motions,
            Tags tags,
            Problems problems) {
        this.interests = interests;
        this.own = own;
        this.discoveries = discoveries;
        this.watchdog = watchdog;
        this.requests = requests;
        this.motions = motions;
        this.tags = tags;
        this.problems = problems;
    }

    public void reflect(Callback.Reflected update) {
        ReflectedObject reflected = find(update.object());
        Interest interest = reflected == null ? null : interests.in(reflected.object());
        if (reflected == null || interest == null) {
            return;
        }
        ObjectState object = reflected.object();
        if (deferring) {
            deferred.add(update);
            watchdog.restart(object);
            return;
        }
        MessageHeader message = tags.read(FomDescriptor.Tag.UPDATE, update.envelope());
        storeAll(object, interest, update.values(), message);
        motions.receive(reflected, carried, message);
        requests.refreshIfHandedOver(reflected, carried, message);
        if (!object.isRegisteredHere()) {
            watchdog.heard(reflected, message);
            tellSubscriptions(reflected, interest, message);
        }
        if (object.hasUpdater() && !changed.isEmpty()) {
            own.onChanged(object, (BitSet) changed.clone(), message);
        }
    }

    /** Begins to keep updates from taking effect, or applies those that have been kept. */
    public void defer(boolean defers) {
        deferring = defers;
        if (!defers) {
            deferred.takeAll().forEach(this::reflect);
        }
    }

    /** After a restore they would be from a future that is no longer. */
    public void dropDeferred() {
        deferred.takeAll();
    }

    private void storeAll(ObjectState object, Interest interest, MemberValues values, MessageHeader message) {
        carried.clear();
        changed.clear();
        object.entry().meter().countReceived(values);
        for (int i = 0; i < values.size(); i++) {
            int index = values.member(i);
            if (interest.includes(index) && !(object.hasUpdater() && own.overrule(object, index))) {
                store(object, object.attribute(index), values.value(i), message);
            }
        }
    }

    private <V> void store(ObjectState object, Attribute<?, V> attribute, byte[] bytes, MessageHeader message) {
        V value = problems.decode(attribute, bytes, object, message);
        if (value != null) {
            carried.set(attribute.index());
            if (object.values().put(attribute, value)) {
                changed.set(attribute.index());
            }
        }
    }

    private void tellSubscriptions(ReflectedObject reflected, Interest interest, MessageHeader message) {
        if (!reflected.isInAllOf(interest)) {
            discoveries.admit(reflected, interest, message);
        }
        List<SubscriptionState<?>> subscriptions = interest.subscriptions();
        for (int i = 0; i < subscriptions.size(); i++) {
            SubscriptionState<?> subscription = subscriptions.get(i);
            // An earlier listener may have deleted an object that this federate has taken over.
            if (!reflected.isRemoved()
                    && (reflected.isInAllOf(interest) || subscription.contains(reflected.object()))) {
                subscription.tellUpdated(reflected.object(), carried, changed, message);
            }
        }
    }

    public void remove(Callback.Removed removal) {
        deferred.forget(removal.object());
        ReflectedObject reflected = find(removal.object());
        if (reflected != null) {
            discoveries.remove(reflected.object(), tags.read(FomDescriptor.Tag.DELETE, removal.envelope()));
        }
    }

    /** Null for an object that is gone. */
    private @Nullable ReflectedObject find(Instance instance) {
        ReflectedObject reflected = ReflectedObject.of(instance);
        if (reflected != null) {
            return reflected.isRemoved() ? null : reflected;
        }
        ObjectState registered = own.find(instance);
        return registered == null ? null : ReflectedObject.attachTo(registered);
    }
}
