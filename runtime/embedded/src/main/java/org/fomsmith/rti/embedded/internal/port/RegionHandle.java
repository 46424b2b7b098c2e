package org.fomsmith.rti.embedded.internal.port;

import java.util.List;
import org.fomsmith.rti.embedded.internal.federation.Seat;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Range;

/** A region as its federate holds it. */
record RegionHandle(Seat seat, Region region) implements RtiRegion {
    static Region regionOf(RtiRegion handle) {
        return ((RegionHandle) handle).region();
    }

    @Override
    public void move(List<Range> ranges) {
        seat.run(() -> seat.execution().objects().visibility().move(seat.federate(), region, ranges));
    }

    @Override
    public void delete() {
        seat.run(() -> seat.execution().objects().visibility().checkUnused(seat.federate(), region));
    }
}
