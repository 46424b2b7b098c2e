package org.fomsmith.rti.embedded.internal.objects;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.fomsmith.rti.embedded.internal.fom.Interval;
import org.fomsmith.rti.embedded.internal.member.Region;

/** The objects that are sent within each region, also those whose deletion waits for its time. */
public final class Placements {
    private final Map<Region, Set<FederationObject>> byRegion = new HashMap<>();
    private final RegionIndex<Region> occupied = new RegionIndex<>();

    public void place(FederationObject object, Region region) {
        object.setRegion(region);
        if (!byRegion.containsKey(region)) {
            occupied.add(region, region.ranges());
        }
        byRegion.computeIfAbsent(region, first -> new LinkedHashSet<>(2)).add(object);
    }

    /** An object's region is free of it once its registrar has no more to do with it. */
    void release(FederationObject object) {
        Region region = object.region();
        Set<FederationObject> within = byRegion.get(region);
        if (region != null && within != null && within.remove(object) && within.isEmpty()) {
            byRegion.remove(region);
            occupied.remove(region, region.ranges());
        }
        object.setRegion(null);
    }

    /** After a region has moved away from some ranges. */
    void refile(Region region, SortedMap<String, Interval> before) {
        if (byRegion.containsKey(region)) {
            occupied.remove(region, before);
            occupied.add(region, region.ranges());
        }
    }

    Set<FederationObject> in(Region region) {
        return Collections.unmodifiableSet(byRegion.getOrDefault(region, Set.of()));
    }

    /** Adds the objects whose regions overlap some ranges, and perhaps a few others. */
    void addNear(SortedMap<String, Interval> ranges, Set<FederationObject> to) {
        occupied.forEachNear(ranges, region -> to.addAll(in(region)));
    }

    public void clear() {
        byRegion.clear();
        occupied.clear();
    }
}
