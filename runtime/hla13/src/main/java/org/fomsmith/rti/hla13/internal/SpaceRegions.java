package org.fomsmith.rti.hla13.internal;

import hla.rti.RTIambassador;
import hla.rti.Region;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.Range;

/** A region of HLA 1.3 lies in one routing space. So one of ours is a region in each space that has its dimensions, made when it is first used there. */
final class SpaceRegions implements KnownRegion {
    private final RTIambassador rti;
    private final Gate gate;
    private final Map<Dimension, Range> ranges = new LinkedHashMap<>();
    private final Map<Integer, Region> bySpace = new LinkedHashMap<>();

    SpaceRegions(RTIambassador rti, Gate gate, List<Range> first) {
        this.rti = rti;
        this.gate = gate;
        first.forEach(range -> ranges.put(range.dimension(), range));
    }

    @Override
    public void move(List<Range> moved) throws Refusal {
        moved.forEach(range -> ranges.put(range.dimension(), range));
        for (Map.Entry<Integer, Region> each : bySpace.entrySet()) {
            commit(each.getKey(), each.getValue());
        }
    }

    @Override
    public void delete() throws Refusal {
        for (Region region : bySpace.values()) {
            gate.run(() -> rti.deleteRegion(region));
        }
    }

    @Override
    public boolean appliesTo(Object type) throws Refusal {
        return liesIn(gate.call(() -> rti.getInteractionRoutingSpaceHandle((Integer) type)));
    }

    @Override
    public boolean appliesTo(Object type, Object attribute) throws Refusal {
        return liesIn(gate.call(() -> rti.getAttributeRoutingSpaceHandle((Integer) attribute, (Integer) type)));
    }

    private boolean liesIn(int space) throws Refusal {
        try {
            for (Dimension dimension : ranges.keySet()) {
                handleOf(dimension, space);
            }
            return true;
        } catch (Refusal lacking) {
            lacking.rethrowUnless(Refusal.Kind.NO_SUCH_SPACE, Refusal.Kind.NO_SUCH_NAME);
            return false;
        }
    }

    private int handleOf(Dimension dimension, int space) throws Refusal {
        return gate.call(() ->
                rti.getDimensionHandle(RoutingSpaces.nameIn(rti.getRoutingSpaceName(space), dimension.name()), space));
    }

    Region forInteraction(int type) throws Refusal {
        return in(gate.call(() -> rti.getInteractionRoutingSpaceHandle(type)));
    }

    Region forAttribute(int type, Object attribute) throws Refusal {
        return in(gate.call(() -> rti.getAttributeRoutingSpaceHandle((Integer) attribute, type)));
    }

    private Region in(int space) throws Refusal {
        Region region = bySpace.get(space);
        if (region == null) {
            region = gate.call(() -> rti.createRegion(space, 1));
            bySpace.put(space, region);
            commit(space, region);
        }
        return region;
    }

    /** A dimension of the space that this region lacks keeps its whole range. */
    private void commit(int space, Region region) throws Refusal {
        for (Range range : ranges.values()) {
            int dimension = handleOf(range.dimension(), space);
            gate.run(() -> {
                region.setRangeLowerBound(0, dimension, range.lower());
                region.setRangeUpperBound(0, dimension, range.upper());
            });
        }
        gate.run(() -> rti.notifyOfRegionModification(region));
    }
}
