package org.fomsmith.runtime;

import java.util.List;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Range;

/**
 * A box in the FOM's dimensions. What is sent within a region reaches the subscriptions whose regions overlap it, and all that have
 * none.
 */
public final class Region implements AutoCloseable {
    private final RegionState state;

    Region(RegionState state) {
        this.state = state;
    }

    RegionState state() {
        return state;
    }

    /** Its extent in each of its dimensions. */
    public List<Range> ranges() {
        return state.ranges();
    }

    /** Whether the RTI heeds it. Only {@link AmbassadorBuilder#allowUnfilteredRegions} can make this false. */
    public boolean isFiltering() {
        return state.handle() != null;
    }

    /**
     * Gives some or all of its dimensions new ranges, at once. Objects enter and leave subscriptions accordingly.
     *
     * @throws IllegalArgumentException if it was made without one of those dimensions
     */
    public void move(Range... moved) {
        state.move(List.of(moved));
    }

    /** Gives it up. What uses it keeps its last extent, and the RTI forgets it when nothing does. */
    @Override
    public void close() {
        state.close();
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
