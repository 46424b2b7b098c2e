package org.fomsmith.rti.embedded.internal;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.embedded.internal.FomModule.DimensionDeclaration;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A region of one federate, and the standard's rule on which regions overlap. */
final class EmbeddedRegion implements RtiRegion {
    /** The objects that are sent within it, also those whose deletion waits for its time. */
    final Set<FederationObject> objects = new LinkedHashSet<>();

    private final Federate owner;
    private final Map<String, Interval> ranges = new HashMap<>();

    EmbeddedRegion(Federate owner, List<Range> first) {
        this.owner = owner;
        set(first);
    }

    static EmbeddedRegion read(SaveInput in, Federate owner) {
        EmbeddedRegion region = new EmbeddedRegion(owner, List.of());
        in.readEach(() -> region.ranges.put(in.readString(), new Interval(in.readLong(), in.readLong())));
        return region;
    }

    void save(SaveOutput out) {
        out.writeMap(ranges, (dimension, range) -> {
            out.writeString(dimension);
            out.writeLong(range.lower());
            out.writeLong(range.upper());
        });
    }

    Federate owner() {
        return owner;
    }

    private void set(List<Range> some) {
        for (Range range : some) {
            DimensionDeclaration dimension =
                    owner.execution.fom.dimension(range.dimension().name());
            if (dimension == null || range.upper() > dimension.upperBound()) {
                throw new RtiException("The federation's FOM has no dimension that holds " + range);
            }
        }
        some.forEach(range -> ranges.put(range.dimension().name(), new Interval(range.lower(), range.upper())));
    }

    @Override
    public void move(List<Range> moved) {
        owner.run(() -> {
            set(moved);
            objects.forEach(owner.execution.objects::review);
            if (isSubscribedIn(owner.objectClasses)) {
                owner.execution.objects.reviewAll(owner);
            }
        });
    }

    @Override
    public void delete() {
        owner.run(() -> {
            if (!objects.isEmpty() || isSubscribedIn(owner.objectClasses) || isSubscribedIn(owner.interactionClasses)) {
                throw new RtiException("\"" + owner.name + "\" cannot delete a region that is in use");
            }
        });
    }

    private boolean isSubscribedIn(Map<Integer, DeclaredClass> classes) {
        return classes.values().stream().anyMatch(type -> type.regions.contains(this));
    }

    boolean appliesTo(Delivery delivery) {
        return delivery.dimensions().containsAll(ranges.keySet());
    }

    /** Whether something sent within a region, or none, reaches a subscription within some regions, or none. */
    static boolean reaches(@Nullable EmbeddedRegion sent, List<EmbeddedRegion> subscribed, Delivery delivery) {
        if (sent == null || subscribed.isEmpty() || !sent.appliesTo(delivery)) {
            return true;
        }
        List<EmbeddedRegion> applying =
                subscribed.stream().filter(each -> each.appliesTo(delivery)).toList();
        return applying.isEmpty() || applying.stream().anyMatch(each -> sent.overlaps(each, delivery.dimensions()));
    }

    /** Regions overlap if they share a dimension, and overlap in all that they share. */
    private boolean overlaps(EmbeddedRegion other, Set<String> dimensions) {
        boolean shared = false;
        for (String dimension : dimensions) {
            Interval ours = rangeIn(dimension);
            Interval theirs = other.rangeIn(dimension);
            if (ours != null && theirs != null) {
                if (!ours.overlaps(theirs)) {
                    return false;
                }
                shared = true;
            }
        }
        return shared;
    }

    private @Nullable Interval rangeIn(String name) {
        Interval range = ranges.get(name);
        DimensionDeclaration dimension = range == null ? owner.execution.fom.dimension(name) : null;
        return dimension == null ? range : dimension.unspecified().orElse(null);
    }
}
