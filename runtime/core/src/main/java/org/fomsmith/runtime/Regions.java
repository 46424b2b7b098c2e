package org.fomsmith.runtime;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Makes regions at the RTI, and deletes them there once it has heard that nothing uses them. */
final class Regions {
    private final Session session;
    private final boolean allowsUnfiltered;
    private final Queue<RtiRegion> unused = new ArrayDeque<>();

    Regions(Session session, boolean allowsUnfiltered) {
        this.session = session;
        this.allowsUnfiltered = allowsUnfiltered;
    }

    Region create(List<Range> ranges) {
        if (ranges.isEmpty()) {
            throw new IllegalArgumentException("A region needs a range in at least one dimension");
        }
        checkDistinct(ranges);
        try {
            return new Region(this, session.rti().createRegion(ranges), ranges);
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
            return new Region(this, null, ranges);
        }
    }

    static void checkDistinct(List<Range> ranges) {
        if (ranges.stream().map(Range::dimension).distinct().count() < ranges.size()) {
            throw new IllegalArgumentException("A region has one range in each dimension, but was given " + ranges);
        }
    }

    /** The RTI filters a class by the regions of all its subscriptions, and not at all if one of them has none. */
    static List<RtiRegion> union(List<Optional<Region>> ofSubscriptions) {
        List<RtiRegion> areas = ofSubscriptions.stream()
                .flatMap(region -> region.map(each -> each.area).stream())
                .toList();
        return areas.size() < ofSubscriptions.size()
                ? List.of()
                : areas.stream().distinct().toList();
    }

    static IllegalArgumentException misfit(Region region, String what) {
        return new IllegalArgumentException(
                region + " does not apply to " + what + ". The FOM must list all the region's dimensions there.");
    }

    /** As {@link Region#areaFor}, for a region that must apply to at least one of some attributes. */
    static @Nullable RtiRegion areaFor(
            Session session, Region region, ClassTable.Entry<ObjectClass<?, ?>> entry, BitSet attributes) {
        RtiRegion area = region.areaFor(session);
        if (area != null && !session.rti().appliesToAttributes(area, entry.number(), attributes)) {
            throw misfit(region, "any declared attribute of " + entry.type());
        }
        return area;
    }

    boolean belongsTo(Session other) {
        return session.federation().equals(other.federation());
    }

    void move(Region region, List<Range> ranges) {
        session.federation().checkJoined();
        if (region.area != null) {
            region.area.move(ranges);
        }
    }

    void deleteLater(RtiRegion area) {
        unused.add(area);
    }

    void deleteUnused() {
        while (!unused.isEmpty()) {
            unused.remove().delete();
        }
    }
}
