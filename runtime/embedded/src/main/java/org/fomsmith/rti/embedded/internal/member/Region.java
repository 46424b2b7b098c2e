package org.fomsmith.rti.embedded.internal.member;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fomsmith.rti.embedded.internal.fom.Delivery;
import org.fomsmith.rti.embedded.internal.fom.FederationFom;
import org.fomsmith.rti.embedded.internal.fom.Interval;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A region of one federate, and the standard's rule on which regions overlap. */
public final class Region {
    private final FederationFom fom;
    private SortedMap<String, Interval> ranges = Collections.emptySortedMap();

    public Region(FederationFom fom) {
        this.fom = fom;
    }

    /** By dimension. A move leaves this map as it is. */
    public SortedMap<String, Interval> ranges() {
        return ranges;
    }

    /** The other dimensions keep their ranges. */
    public void move(List<Range> some) {
        SortedMap<String, Interval> moved = new TreeMap<>(ranges);
        for (Range range : some) {
            if (!fom.holds(range)) {
                throw new RtiException("The federation's FOM has no dimension that holds " + range);
            }
            moved.put(range.dimension().name(), new Interval(range.lower(), range.upper()));
        }
        ranges = Collections.unmodifiableSortedMap(moved);
    }

    public boolean appliesTo(Delivery delivery) {
        return delivery.dimensions().containsAll(ranges.keySet());
    }

    /** Whether something sent within a region, or none, reaches a subscription within some regions, or none. */
    public static boolean reaches(@Nullable Region sent, List<Region> subscribed, Delivery delivery) {
        if (sent == null || subscribed.isEmpty() || !sent.appliesTo(delivery)) {
            return true;
        }
        List<Region> applying =
                subscribed.stream().filter(each -> each.appliesTo(delivery)).toList();
        return applying.isEmpty() || applying.stream().anyMatch(each -> sent.overlaps(each, delivery.dimensions()));
    }

    /** Regions overlap if they share a dimension, and overlap in all that they share. */
    private boolean overlaps(Region other, Set<String> dimensions) {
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

    private @Nullable Interval rangeIn(String dimension) {
        Interval range = ranges.get(dimension);
        return range != null ? range : fom.unspecifiedRangeIn(dimension);
    }

    public void save(SaveOutput out) {
        out.writeMap(ranges, (dimension, range) -> {
            out.writeString(dimension);
            out.writeLong(range.lower());
            out.writeLong(range.upper());
        });
    }

    public static Region read(SaveInput in, FederationFom fom) {
        SortedMap<String, Interval> saved = new TreeMap<>();
        in.readEach(() -> saved.put(in.readString(), new Interval(in.readLong(), in.readLong())));
        Region region = new Region(fom);
        region.ranges = Collections.unmodifiableSortedMap(saved);
        return region;
    }
}
