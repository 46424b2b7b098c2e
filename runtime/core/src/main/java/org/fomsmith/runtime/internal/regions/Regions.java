package org.fomsmith.runtime.internal.regions;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Creates regions at the RTI, and deletes those that are closed and unused. */
public final class Regions {
    /** An object that was deleted from the region still uses it until this federate is granted the timestamp. */
    private record Unused(RtiRegion region, long lastTimestamp) {}

    private final Federation federation;
    private final TimeDriver time;
    private final Problems problems;
    private final boolean allowsUnfiltered;
    private final Queue<Unused> unused = new ArrayDeque<>();

    public Regions(Federation federation, TimeDriver time, Problems problems, boolean allowsUnfiltered) {
        this.time = time;
        this.problems = problems;
        this.federation = federation;
        this.allowsUnfiltered = allowsUnfiltered;
    }

    public RegionState create(List<Range> ranges) {
        if (ranges.isEmpty()) {
            throw new IllegalArgumentException("A region needs a range in at least one dimension");
        }
        RegionState.checkDistinct(ranges);
        return new RegionState(
                federation, createAtRti(ranges), ranges, region -> unused.add(new Unused(region, time.latestStamp())));
    }

    private @Nullable RtiRegion createAtRti(List<Range> ranges) {
        try {
            return federation.rti().createRegion(ranges);
        } catch (RtiException e) {
            if (e.reason() != RtiException.Reason.UNSUPPORTED) {
                throw e;
            }
            if (!allowsUnfiltered) {
                throw new RtiException(
                        e.reason(),
                        e.getMessage() + " To send and receive everything instead, join with allowUnfilteredRegions().",
                        e);
            }
            return null;
        }
    }

    /** The RTI refuses to delete a region that is in use, so it must first have heard of all closed subscriptions. */
    public void deleteUnused() {
        while (!unused.isEmpty() && !time.awaitsGrantOf(unused.element().lastTimestamp())) {
            problems.attempt(() -> "Could not delete a region", unused.remove().region()::delete);
        }
    }
}
