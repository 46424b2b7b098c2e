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
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.Range;

/** A region that this federate has made. */
final class KnownRegion implements RtiRegion {
    private final RTIambassador rti;
    private final Calls calls;
    private final Map<Dimension, DimensionHandle> dimensions = new LinkedHashMap<>();
    private final RegionHandle handle;

    KnownRegion(RTIambassador rti, Calls calls, List<Range> ranges) throws RTIexception {
        this.rti = rti;
        this.calls = calls;
        for (Range range : ranges) {
            dimensions.put(
                    range.dimension(), rti.getDimensionHandle(range.dimension().name()));
        }
        DimensionHandleSet handles = rti.getDimensionHandleSetFactory().create();
        handles.addAll(dimensions.values());
        this.handle = rti.createRegion(handles);
        commit(ranges);
    }

    @Override
    public void move(List<Range> ranges) {
        calls.run("move a region to", ranges, () -> commit(ranges));
    }

    @Override
    public void delete() {
        calls.run("delete", "a region", () -> rti.deleteRegion(handle));
    }

    private void commit(List<Range> ranges) throws RTIexception {
        for (Range range : ranges) {
            rti.setRangeBounds(
                    handle,
                    requireNonNull(dimensions.get(range.dimension())),
                    new RangeBounds(range.lower(), range.upper()));
        }
        rti.commitRegionModifications(asSet());
    }

    RegionHandleSet asSet() throws RTIexception {
        RegionHandleSet regions = rti.getRegionHandleSetFactory().create();
        regions.add(handle);
        return regions;
    }

    boolean appliesTo(InteractionClassHandle type) throws RTIexception {
        return rti.getAvailableDimensionsForInteractionClass(type).containsAll(dimensions.values());
    }

    /** Those of some attributes that have all its dimensions. */
    BitSet applying(ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes) throws RTIexception {
        BitSet applying = new BitSet();
        for (int attribute : attributes.stream().toArray()) {
            applying.set(
                    attribute,
                    rti.getAvailableDimensionsForClassAttribute(type.handle, type.member(attribute))
                            .containsAll(dimensions.values()));
        }
        return applying;
    }

    /** This region with some attributes, as the services take them. */
    AttributeSetRegionSetPairList with(AttributeHandleSet attributes) throws RTIexception {
        AttributeSetRegionSetPairList pairs =
                rti.getAttributeSetRegionSetPairListFactory().create(1);
        pairs.add(new AttributeRegionAssociation(attributes, asSet()));
        return pairs;
    }
}
