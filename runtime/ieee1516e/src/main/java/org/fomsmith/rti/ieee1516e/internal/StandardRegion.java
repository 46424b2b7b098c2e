package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeRegionAssociation;
import hla.rti1516e.AttributeSetRegionSetPairList;
import hla.rti1516e.DimensionHandle;
import hla.rti1516e.DimensionHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RangeBounds;
import hla.rti1516e.RegionHandle;
import hla.rti1516e.RegionHandleSet;
import hla.rti1516e.exceptions.RTIexception;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.Range;

/** A region, with the handles of its dimensions. */
final class StandardRegion implements KnownRegion {
    private final RTIambassador rti;
    private final Gate gate;
    private final Map<Dimension, DimensionHandle> dimensions = new LinkedHashMap<>();
    private final RegionHandle handle;

    StandardRegion(RTIambassador rti, Gate gate, List<Range> ranges) throws Refusal {
        this.rti = rti;
        this.gate = gate;
        for (Range range : ranges) {
            dimensions.put(
                    range.dimension(),
                    gate.call(() -> rti.getDimensionHandle(range.dimension().name())));
        }
        this.handle = gate.call(() -> {
            DimensionHandleSet handles = rti.getDimensionHandleSetFactory().create();
            handles.addAll(dimensions.values());
            return rti.createRegion(handles);
        });
        move(ranges);
    }

    static RegionHandleSet setOf(KnownRegion known) throws RTIexception {
        StandardRegion region = (StandardRegion) known;
        RegionHandleSet regions = region.rti.getRegionHandleSetFactory().create();
        regions.add(region.handle);
        return regions;
    }

    /** A region with some attributes, as the services take them. */
    static AttributeSetRegionSetPairList pairs(KnownRegion region, AttributeHandleSet attributes) throws RTIexception {
        AttributeSetRegionSetPairList pairs = ((StandardRegion) region)
                .rti
                .getAttributeSetRegionSetPairListFactory()
                .create(1);
        pairs.add(new AttributeRegionAssociation(attributes, setOf(region)));
        return pairs;
    }

    @Override
    public void move(List<Range> ranges) throws Refusal {
        gate.run(() -> {
            for (Range range : ranges) {
                rti.setRangeBounds(
                        handle,
                        requireNonNull(dimensions.get(range.dimension())),
                        new RangeBounds(range.lower(), range.upper()));
            }
            rti.commitRegionModifications(setOf(this));
        });
    }

    @Override
    public void delete() throws Refusal {
        gate.run(() -> rti.deleteRegion(handle));
    }

    @Override
    public boolean appliesTo(Object type) throws Refusal {
        return gate.call(() -> rti.getAvailableDimensionsForInteractionClass((InteractionClassHandle) type)
                .containsAll(dimensions.values()));
    }

    @Override
    public boolean appliesTo(Object type, Object attribute) throws Refusal {
        return gate.call(
                () -> rti.getAvailableDimensionsForClassAttribute((ObjectClassHandle) type, (AttributeHandle) attribute)
                        .containsAll(dimensions.values()));
    }
}
