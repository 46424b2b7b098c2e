package org.fomsmith.runtime.internal.receive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.ObjectClass;

/** Takes other federates' objects in and out: one proxy for each, in every subscription that it fits. */
public final class Discoveries {
    private final Federation federation;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final Interests interests;
    private final OwnShares own;
    private final Requests requests;
    private final Retries retries;
    private final Watchdog watchdog;

    /** Objects that come back as a superclass. The answers to its subscription went to the handle that has been forgotten. */
    private final Set<String> rediscovering = new HashSet<>();

    /** What this federate's own calls have done to objects. Subscriptions change only in a tick. */
    private final Queue<ReflectedObject> adopted = new ArrayDeque<>();

    private final Queue<ObjectState> deletedHere = new ArrayDeque<>();

    public Discoveries(
            Federation federation,
            ClassTable<ObjectClass<?, ?>> classes,
            Directory directory,
            Interests interests,
            OwnShares own,
            Requests requests,
            Retries retries,
            Watchdog watchdog) {
        this.federation = federation;
        this.classes = classes;
        this.directory = directory;
        this.interests = interests;
        this.own = own;
        this.requests = requests;
        this.retries = retries;
        this.watchdog = watchdog;
    }

    /** Declares the subscriptions that have opened or closed, and fits the known objects to them. */
    public void applySubscriptions() {
        while (!deletedHere.isEmpty() && federation.isJoined()) {
            leaveSubscriptions(deletedHere.remove(), MessageHeader.NONE);
        }
        // One that a listener hands over below may need a subscription that has not been declared yet.
        int handedOver = adopted.size();
        if (!interests.isDeclared() && federation.isJoined()) {
            declareAndFit();
        }
        for (; handedOver > 0 && federation.isJoined(); handedOver--) {
            ReflectedObject reflected = adopted.remove();
            if (!reflected.isRemoved()) {
                fit(reflected);
            }
        }
    }

    /** An object that this federate has handed over whole is a peer's like any other from now on. */
    public void adopt(ObjectState object) {
        ReflectedObject known = ReflectedObject.of(object.instance());
        ReflectedObject reflected = known != null ? known : ReflectedObject.attachTo(object);
        directory.disown(object);
        requests.count(object, 1);
        watchdog.watch(reflected);
        adopted.add(reflected);
    }

    /** An object that this federate has taken over is in its subscriptions until the next tick. */
    public void onDeletedHere(ObjectState object) {
        drop(object);
        if (!object.isRegisteredHere()) {
            deletedHere.add(object);
        }
    }

    private void declareAndFit() {
        interests.declare();
        for (ObjectState object : directory.discovered()) {
            // A listener may have deleted it.
            if (federation.isJoined() && !object.isRemoved()) {
                fit(requireNonNull(ReflectedObject.of(object.instance())));
            }
        }
        if (federation.isJoined()) {
            interests.askForNewValues();
        }
    }

    private void fit(ReflectedObject reflected) {
        ObjectState object = reflected.object();
        Interest interest = interests.in(object);
        if (interest == null) {
            drop(object);
            interests.forget(object.instance());
            return;
        }
        // A value that is no longer subscribed to would go stale unnoticed.
        object.objectClass().members().stream()
                .filter(attribute -> !interest.includes(attribute.index()))
                .forEach(object.values()::remove);
        if (!interest.regions().isEmpty()) {
            requests.refresh(object, interests.unasked(object));
        }
        retries.start(reflected);
        admit(reflected, interest, MessageHeader.NONE);
    }

    public void discover(Callback.Discovered discovery) {
        Interest interest = interests.in(discovery.objectClass());
        if (interest == null) {
            interests.forget(discovery.object());
            if (interests.coversAsSuperclass(discovery.objectClass())) {
                rediscovering.add(discovery.object().name());
            }
        } else if (ReflectedObject.of(discovery.object()) == null) {
            ObjectState object = directory.addDiscovered(discovery.object(), classes.get(discovery.objectClass()));
            ReflectedObject reflected = ReflectedObject.attachTo(object);
            reflected.setRegistrar(discovery.envelope().sender());
            requests.count(object, 1);
            retries.start(reflected);
            watchdog.watch(reflected);
            if (rediscovering.remove(object.name()) || interests.mayComeThroughRegions(object)) {
                requests.refresh(object);
            }
            admit(reflected, interest, MessageHeader.unstamped(discovery.envelope()));
        }
    }

    /** An object stays known outside the regions while other attributes of it arrive, or while this federate holds some. */
    public void onInScope(Callback.Notice notice) {
        ReflectedObject reflected = ReflectedObject.of(notice.object());
        if (reflected != null) {
            requests.refresh(reflected.object(), notice.attributes());
        }
    }

    /**
     * The object enters, or comes back to, every subscription that will have it before any listener hears of that. It first waits for the
     * removal of an earlier object of its name, so that listeners can go by names.
     */
    void admit(ReflectedObject reflected, Interest interest, MessageHeader message) {
        if (directory.hasPredecessor(reflected.object())
                || isLeaving(reflected.object().name())) {
            return;
        }
        List<Runnable> notices = new ArrayList<>(0);
        boolean inAll = true;
        for (SubscriptionState<?> subscription : interest.subscriptions()) {
            inAll &= subscription.admit(reflected.object(), message, notices);
        }
        reflected.setInAllOf(inAll ? interest : null);
        notices.forEach(Runnable::run);
    }

    private boolean isLeaving(String name) {
        return !deletedHere.isEmpty()
                && deletedHere.stream().anyMatch(object -> object.name().equals(name));
    }

    /** The object leaves every subscription before any listener hears of that. */
    void remove(ObjectState object, MessageHeader message) {
        drop(object);
        leaveSubscriptions(object, message);
    }

    private void leaveSubscriptions(ObjectState object, MessageHeader message) {
        Interest interest = interests.in(object);
        List<Runnable> notices = new ArrayList<>();
        if (interest != null) {
            interest.subscriptions().forEach(subscription -> subscription.remove(object, message, notices));
        }
        notices.forEach(Runnable::run);
        directory.named(object.name()).forEach(this::admitSuccessor);
    }

    private void admitSuccessor(ObjectState successor) {
        ReflectedObject reflected = ReflectedObject.of(successor.instance());
        Interest interest = interests.in(successor);
        if (reflected != null && interest != null && !successor.isRegisteredHere()) {
            admit(reflected, interest, MessageHeader.NONE);
        }
    }

    private void drop(ObjectState object) {
        object.instance().attach(null);
        directory.remove(object);
        if (!object.isRegisteredHere()) {
            requests.count(object, -1);
        }
        if (object.hasUpdater()) {
            own.onRemoved(object);
        }
    }

    void save(SaveOutput out) {
        out.writeAll(rediscovering, out::writeString);
    }

    void restore(SaveInput in) {
        adopted.clear();
        deletedHere.clear();
        rediscovering.clear();
        rediscovering.addAll(in.readAll(in::readString));
    }
}
