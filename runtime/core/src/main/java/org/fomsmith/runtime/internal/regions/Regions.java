package org.fomsmith.runtime.internal.regions;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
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
    /** The regions that are open or in use, each with its place in the order of creation, by which a restore finds it. */
    private final Map<RegionState, Long> live = new LinkedHashMap<>();

    private long created;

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
        federation.awaitEndOfSave();
        return add(createAtRti(ranges), ranges, created++);
    }

    private RegionState add(@Nullable RtiRegion handle, List<Range> ranges, long number) {
        RegionState region = new RegionState(federation, handle, ranges, this::noteUnused);
        live.put(region, number);
        return region;
    }

    private void noteUnused(RegionState region) {
        live.remove(region);
        RtiRegion handle = region.handle();
        if (handle != null) {
            unused.add(new Unused(handle, time.latestStamp()));
        }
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

    /** The handles of all regions that the RTI has. */
    public List<RtiRegion> handles() {
        return Stream.concat(
                        live.keySet().stream().flatMap(region -> Stream.ofNullable(region.handle())),
                        unused.stream().map(Unused::region))
                .toList();
    }

    public void save(SaveOutput out, SavedHandles port) {
        out.writeLong(created);
        out.writeAll(unused, each -> out.writeLong(port.tokenOf(each.region())));
        out.writeMap(
                live,
                (region, number) -> out.writeShared(region, each -> {
                    out.writeLong(number);
                    out.writeNullable(each.handle(), handle -> out.writeLong(port.tokenOf(handle)));
                    out.writeAll(each.ranges(), range -> {
                        out.writeString(range.dimension().name());
                        out.writeLong(range.lower());
                        out.writeLong(range.upper());
                    });
                }));
    }

    /** Gives the present regions their saved handles and ranges, and makes anew those that the save lacks. None is deleted while the users are restored. */
    public void restore(SaveInput in, SavedHandles port, Runnable restoreUsers) {
        created = Math.max(created, in.readLong());
        unused.clear();
        in.readEach(() -> unused.add(new Unused(port.restoredRegion(in.readLong()), time.latestStamp())));
        Map<Long, RegionState> unmatched = new LinkedHashMap<>();
        live.forEach((region, number) -> unmatched.put(number, region));
        live.keySet().forEach(RegionState::retain);
        in.readEach(() -> in.readShared(RegionState.class, () -> readRegion(in, port, unmatched)));
        unmatched.values().forEach(region -> region.rebind(createAtRti(region.ranges()), List.of()));
        restoreUsers.run();
        List.copyOf(live.keySet()).forEach(RegionState::release);
    }

    /** A saved region that the program does not have stays, closed, for the objects that are sent within it. */
    private RegionState readRegion(SaveInput in, SavedHandles port, Map<Long, RegionState> unmatched) {
        long number = in.readLong();
        RtiRegion handle = in.readNullable(() -> port.restoredRegion(in.readLong()));
        Map<String, long[]> bounds = new HashMap<>();
        in.readEach(() -> bounds.put(in.readString(), new long[] {in.readLong(), in.readLong()}));
        RegionState region = unmatched.get(number);
        if (region != null
                && bounds.keySet()
                        .equals(region.ranges().stream()
                                .map(range -> range.dimension().name())
                                .collect(Collectors.toSet()))) {
            unmatched.remove(number);
            region.rebind(
                    handle,
                    region.ranges().stream()
                            .map(range -> {
                                long[] saved = requireNonNull(
                                        bounds.get(range.dimension().name()));
                                return range.dimension().range(saved[0], saved[1]);
                            })
                            .toList());
            return region;
        }
        RegionState closed = add(handle, List.of(), created++);
        closed.retain();
        closed.close();
        return closed;
    }
}
