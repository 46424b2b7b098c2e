package org.fomsmith.runtime.internal.receive;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;

/** Opens, changes and closes subscriptions to object classes. The RTI hears of that in the next tick. */
public final class Subscriber {
    private final Federation federation;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final Interests interests;
    private final Dispatcher dispatcher;

    public Subscriber(
            Federation federation,
            ClassTable<ObjectClass<?, ?>> classes,
            Directory directory,
            Interests interests,
            Dispatcher dispatcher) {
        this.federation = federation;
        this.classes = classes;
        this.directory = directory;
        this.interests = interests;
        this.dispatcher = dispatcher;
    }

    /** Subscribes to the given attributes, or to all if none is given. */
    public <T extends HlaObject> SubscriptionState<T> subscribe(
            ObjectClass<T, ?> type, List<Attribute<?, ?>> attributes, Optional<RegionState> region) {
        checkRelated(type);
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(type);
        BitSet selected = classes.select(entry, attributes);
        region.ifPresent(each -> each.checkAppliesTo(federation, entry, selected));
        if (!interests.isSubscribed(entry)) {
            warnOfEarlierDiscoveries(type);
        }
        return open(type, selected, region);
    }

    public <T extends HlaObject> SubscriptionState<T> subscribeIfDefined(
            ObjectClass<T, ?> type, List<Attribute<?, ?>> attributes) {
        return classes.find(type).isPresent()
                ? subscribe(type, attributes, Optional.empty())
                : new SubscriptionState<>(dispatcher, type, null, Optional.empty());
    }

    /** Subscribes for a publication, so that its updaters show the values of other owners. */
    public SubscriptionState<?> follow(ObjectClass<?, ?> type, BitSet attributes) {
        checkRelated(type);
        return open(type, attributes, Optional.empty());
    }

    private void checkRelated(ObjectClass<?, ?> type) {
        classes.checkRelated(
                type,
                other -> interests.open().stream()
                        .anyMatch(each -> each.objectClass().equals(other)));
    }

    private <T extends HlaObject> SubscriptionState<T> open(
            ObjectClass<T, ?> type, BitSet attributes, Optional<RegionState> region) {
        SubscriptionState<T> subscription = new SubscriptionState<>(dispatcher, type, attributes, region);
        interests.add(subscription);
        return subscription;
    }

    /** An attribute that the federation lacks is refused, as it would hold every object back. */
    public void require(SubscriptionState<?> subscription, List<Attribute<?, ?>> attributes) {
        if (subscription.isDefined()) {
            ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(subscription.objectClass());
            attributes.forEach(attribute -> classes.checkDefined(entry, attribute));
            subscription.require(attributes.isEmpty() ? new BitSet() : classes.select(entry, attributes));
            interests.touch();
        }
    }

    public <T extends HlaObject> Optional<T> find(SubscriptionState<T> subscription, String name) {
        return directory.named(name).stream()
                .filter(subscription::contains)
                .findFirst()
                .map(subscription::typed);
    }

    public void close(SubscriptionState<?> subscription) {
        subscription.close();
        interests.remove(subscription);
    }

    private void warnOfEarlierDiscoveries(ObjectClass<?, ?> type) {
        long earlier = directory.discovered().stream()
                .filter(each -> type.isA(each.objectClass()))
                .count();
        if (earlier > 0) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> earlier + " object(s) were discovered as a superclass before " + type + " was subscribed to."
                            + " HLA fixes an object's class at discovery, so they will not appear as " + type
                            + ". Subscribe to subclasses before the first tick.");
        }
    }
}
