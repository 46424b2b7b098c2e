package org.fomsmith.rti.ieee1516e.internal.handles;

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
import java.util.function.IntFunction;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.Range;

/** A region that this federate has made. */
public final class KnownRegion {
    private final RTIambassador rti;

    private final Map<Dimension, DimensionHandle> dimensions = new LinkedHashMap<>();
    private final RegionHandle handle;

    public KnownRegion(RTIambassador rti, List<Range> ranges) throws RTIexception {
        this.rti = rti;
        for (Range range : ranges) {
            dimensions.put(
                    range.dimension(), rti.getDimensionHandle(range.dimension().name()));
        }
        DimensionHandleSet handles = rti.getDimensionHandleSetFactory().create();
        handles.addAll(dimensions.values());
        this.handle = rti.createRegion(handles);
        commit(ranges);
    }

    public void delete() throws RTIexception {
        rti.deleteRegion(handle);
    }

    public void commit(List<Range> ranges) throws RTIexception {
        for (Range range : ranges) {
            rti.setRangeBounds(
                    handle,
                    requireNonNull(dimensions.get(range.dimension())),
                    new RangeBounds(range.lower(), range.upper()));
        }
        rti.commitRegionModifications(asSet());
    }

    public RegionHandleSet asSet() throws RTIexception {
        RegionHandleSet regions = rti.getRegionHandleSetFactory().create();
        regions.add(handle);
        return regions;
    }

    public boolean appliesTo(InteractionClassHandle type) throws RTIexception {
        return rti.getAvailableDimensionsForInteractionClass(type).containsAll(dimensions.values());
    }

    /** Those of some attributes that have all its dimensions. */
    public BitSet applying(ObjectClassHandle type, IntFunction<AttributeHandle> members, BitSet attributes)
            throws RTIexception {
        BitSet applying = new BitSet();
        for (int attribute : attributes.stream().toArray()) {
            applying.set(
                    attribute,
                    rti.getAvailableDimensionsForClassAttribute(type, members.apply(attribute))
                            .containsAll(dimensions.values()));
        }
        return applying;
    }

    /** This region with some attributes, as the services take them. */
    public AttributeSetRegionSetPairList with(AttributeHandleSet attributes) throws RTIexception {
        AttributeSetRegionSetPairList pairs =
                rti.getAttributeSetRegionSetPairListFactory().create(1);
        pairs.add(new AttributeRegionAssociation(attributes, asSet()));
        return pairs;
    }
}
