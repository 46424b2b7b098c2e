package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.jspecify.annotations.Nullable;

/** What the RTI is subscribed to for one class: the union of the subscriptions that its objects are in. It has identity. */
final class Interest {
    private final List<SubscriptionState<?>> subscriptions;
    private final BitSet attributes = new BitSet();
    private final List<RtiRegion> regions;

    Interest(List<SubscriptionState<?>> subscriptions) {
        this.subscriptions = subscriptions;
        this.regions = RegionState.union(
                subscriptions.stream().map(SubscriptionState::region).toList());
        subscriptions.forEach(each -> each.addAttributesTo(attributes));
    }

    List<SubscriptionState<?>> subscriptions() {
        return subscriptions;
    }

    boolean includes(int attribute) {
        return attributes.get(attribute);
    }

    /** A copy. */
    BitSet attributes() {
        return (BitSet) attributes.clone();
    }

    /** The attributes that some subscription requires. */
    BitSet required() {
        BitSet required = new BitSet();
        subscriptions.forEach(each -> each.addRequiredTo(required));
        return required;
    }

    /** It is empty where the class is subscribed to everywhere. */
    List<RtiRegion> regions() {
        return regions;
    }

    /** The attributes of which values may exist that the earlier interest did not get. Objects that enter a region are asked apart. */
    BitSet addedSince(@Nullable Interest before) {
        BitSet added = attributes();
        if (before != null && (before.regions.isEmpty() || !regions.isEmpty())) {
            added.andNot(before.attributes);
        }
        return added;
    }

    boolean isDeclaredAs(Interest other) {
        return attributes.equals(other.attributes) && regions.equals(other.regions);
    }
}
