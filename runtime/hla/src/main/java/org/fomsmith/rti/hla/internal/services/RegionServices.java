package org.fomsmith.rti.hla.internal.services;

import java.util.List;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.callbacks.ScopeNotices;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Range;

/** The services on one region. */
public record RegionServices(KnownRegion region, Calls calls, ScopeNotices scopes) implements RtiRegion {
    /** The handles behind a region that the port has given out. */
    public static KnownRegion unwrap(RtiRegion region) {
        return ((RegionServices) region).region;
    }

    @Override
    public void move(List<Range> ranges) {
        calls.run("move a region to", ranges, () -> region.move(ranges));
        scopes.onMoved(region);
    }

    @Override
    public void delete() {
        calls.run("delete", "a region", region::delete);
    }
}
