package org.fomsmith.runtime.internal.regions;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/** One region: its ranges, its handle at the RTI, and a count of the publications, subscriptions and objects that use it. */
public final class RegionState {
    private final Federation federation;
    private @Nullable RtiRegion handle;
    private final Consumer<RegionState> whenUnused;
    private final Map<Dimension, Range> ranges = new LinkedHashMap<>();
    private int users;
    private boolean closed;

    RegionState(
            Federation federation, @Nullable RtiRegion handle, List<Range> first, Consumer<RegionState> whenUnused) {
        this.federation = federation;
        this.handle = handle;
        this.whenUnused = whenUnused;
        first.forEach(range -> ranges.put(range.dimension(), range));
    }

    /** The RTI filters a class by the regions of all its subscriptions, and not at all if one of them has none. */
    public static List<RtiRegion> union(List<Optional<RegionState>> ofSubscriptions) {
        List<RtiRegion> handles = ofSubscriptions.stream()
                .flatMap(region -> region.map(RegionState::handle).stream())
                .toList();
        return handles.size() < ofSubscriptions.size()
                ? List.of()
                : handles.stream().distinct().toList();
    }

    static void checkDistinct(List<Range> ranges) {
        if (ranges.stream().map(Range::dimension).distinct().count() < ranges.size()) {
            throw new IllegalArgumentException("A region has one range in each dimension, but was given " + ranges);
        }
    }

    /** Null where the RTI has no regions, and the user has chosen to go without. */
    public @Nullable RtiRegion handle() {
        return handle;
    }

    public List<Range> ranges() {
        return List.copyOf(ranges.values());
    }

    /** Gives it the handle and the ranges that it has in a restored federation. */
    void rebind(@Nullable RtiRegion restored, List<Range> saved) {
        handle = restored;
        saved.forEach(range -> ranges.put(range.dimension(), range));
    }

    public void move(List<Range> moved) {
        federation.awaitEndOfSave();
        checkOpen();
        checkDistinct(moved);
        List<Range> changed = moved.stream()
                .filter(range -> !range.equals(rangeOf(range.dimension())))
                .toList();
        if (!changed.isEmpty()) {
            federation.checkJoined();
            if (handle != null) {
                handle.move(changed);
            }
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

    /** Refuses to be used for some attributes, unless the FOM lists all its dimensions for at least one of them. */
    public void checkAppliesTo(Federation user, ClassTable.Entry<ObjectClass<?, ?>> entry, BitSet attributes) {
        checkUsableIn(user);
        if (handle != null && !federation.rti().appliesToAttributes(handle, entry.number(), attributes)) {
            throw misfit("any declared attribute of " + entry.type());
        }
    }

    /** Refuses to be used for an interaction class, unless the FOM lists all its dimensions there. */
    public void checkAppliesTo(Federation user, ClassTable.Entry<InteractionClass<?>> entry) {
        checkUsableIn(user);
        if (handle != null && !federation.rti().appliesToInteraction(handle, entry.number())) {
            throw misfit(entry.type().toString());
        }
    }

    private void checkUsableIn(Federation user) {
        checkOpen();
        if (!federation.equals(user)) {
            throw new IllegalArgumentException(this + " belongs to another Ambassador");
        }
    }

    private IllegalArgumentException misfit(String what) {
        return new IllegalArgumentException(
                this + " does not apply to " + what + ". The FOM must list all the region's dimensions there.");
    }

    public void retain() {
        users++;
    }

    public void release() {
        users--;
        deleteIfUnused();
    }

    public void close() {
        if (!closed) {
            closed = true;
            deleteIfUnused();
        }
    }

    private void deleteIfUnused() {
        if (closed && users == 0) {
            whenUnused.accept(this);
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
