package org.fomsmith.rti.ieee1516e.internal.services;

import java.util.List;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownRegion;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Range;

/** The services on one region. */
public record RegionServices(KnownRegion region, Calls calls) implements RtiRegion {
    /** The handles behind a region that the port has given out. */
    public static KnownRegion unwrap(RtiRegion region) {
        return ((RegionServices) region).region;
    }

    @Override
    public void move(List<Range> ranges) {
        calls.run("move a region to", ranges, () -> region.commit(ranges));
    }

    @Override
    public void delete() {
        calls.run("delete", "a region", region::delete);
    }
}
