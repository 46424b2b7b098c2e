package org.fomsmith.rti.embedded.internal;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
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
    private final Set<FederationObject> objects = new LinkedHashSet<>();

    private final Federate owner;
    private final SortedMap<String, Interval> ranges = new TreeMap<>();

    EmbeddedRegion(Federate owner, List<Range> first) {
        this.owner = owner;
        check(first);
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

    void add(FederationObject object) {
        if (objects.isEmpty()) {
            index().add(this, ranges);
        }
        objects.add(object);
    }

    void remove(FederationObject object) {
        if (objects.remove(object) && objects.isEmpty()) {
            index().remove(this, ranges);
        }
    }

    private RegionIndex<EmbeddedRegion> index() {
        return owner.execution.objects.occupiedRegions();
    }

    private void check(List<Range> some) {
        for (Range range : some) {
            DimensionDeclaration dimension =
                    owner.execution.fom.dimension(range.dimension().name());
            if (dimension == null || range.upper() > dimension.upperBound()) {
                throw new RtiException("The federation's FOM has no dimension that holds " + range);
            }
        }
    }

    private void set(List<Range> some) {
        if (!objects.isEmpty()) {
            index().remove(this, ranges);
        }
        some.forEach(range -> ranges.put(range.dimension().name(), new Interval(range.lower(), range.upper())));
        if (!objects.isEmpty()) {
            index().add(this, ranges);
        }
    }

    @Override
    public void move(List<Range> moved) {
        owner.run(() -> {
            check(moved);
            Map<String, Interval> before = Map.copyOf(ranges);
            set(moved);
            objects.forEach(owner.execution.objects::review);
            if (isSubscribedIn(owner.objectClasses)) {
                // Only an object that it has left or reached can have changed its scope.
                Set<FederationObject> near = new HashSet<>();
                index().forEachNear(before, region -> near.addAll(region.objects));
                index().forEachNear(ranges, region -> near.addAll(region.objects));
                owner.execution.objects.review(owner, near);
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
