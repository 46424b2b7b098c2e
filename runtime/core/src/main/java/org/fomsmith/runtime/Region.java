package org.fomsmith.runtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/**
 * A box in the FOM's dimensions. What is sent within a region reaches the subscriptions whose regions overlap it, and all that have
 * none.
 */
public final class Region implements AutoCloseable {
    /** Null where the RTI has no regions, and the user has chosen to go without. */
    final @Nullable RtiRegion area;

    private final Regions regions;
    private final Map<Dimension, Range> ranges = new LinkedHashMap<>();
    private int users;
    private boolean closed;

    Region(Regions regions, @Nullable RtiRegion area, List<Range> first) {
        this.regions = regions;
        this.area = area;
        first.forEach(range -> ranges.put(range.dimension(), range));
    }

    /** Its extent in each of its dimensions. */
    public List<Range> ranges() {
        return List.copyOf(ranges.values());
    }

    /** Whether the RTI heeds it. Only {@link AmbassadorBuilder#allowUnfilteredRegions} can make this false. */
    public boolean isFiltering() {
        return area != null;
    }

    /**
     * Gives some or all of its dimensions new ranges, at once. Objects enter and leave subscriptions accordingly.
     *
     * @throws IllegalArgumentException if it was made without one of those dimensions
     */
    public void move(Range... moved) {
        checkOpen();
        Regions.checkDistinct(List.of(moved));
        List<Range> changed = Stream.of(moved)
                .filter(range -> !range.equals(rangeOf(range.dimension())))
                .toList();
        if (!changed.isEmpty()) {
            regions.move(this, changed);
            changed.forEach(range -> ranges.put(range.dimension(), range));
        }
    }

    private Range rangeOf(Dimension dimension) {
        Range range = ranges.get(dimension);
        if (range == null) {
            throw new IllegalArgumentException(this + " has no dimension " + dimension + ", and cannot gain one");
        }
        return range;
    }

    /** Gives it up. What uses it keeps its last extent, and the RTI forgets it when nothing does. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            deleteIfUnused();
        }
    }

    /** The port's handle, for something that is about to use this region. */
    @Nullable
    RtiRegion areaFor(Session session) {
        checkOpen();
        if (!regions.belongsTo(session)) {
            throw new IllegalArgumentException(this + " belongs to another Ambassador");
        }
        return area;
    }

    void retain() {
        users++;
    }

    void release() {
        users--;
        deleteIfUnused();
    }

    private void deleteIfUnused() {
        if (closed && users == 0 && area != null) {
            regions.deleteLater(area);
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException(this + " is closed");
        }
    }

    @Override
    public String toString() {
        return "The region " + ranges.values();
    }
}
