package org.fomsmith.rti.embedded.internal.objects;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.fomsmith.rti.embedded.internal.fom.Interval;

/**
 * Finds the regions that may overlap some ranges, without a look at the others. Regions with the same dimensions and about the same size share a
 * grid whose cells are at least that size, and each is filed under the cell of its lowest corner.
 *
 * @param <R> the type of the regions
 */
final class RegionIndex<R> {
    /** Spreads the cells' numbers. Two cells that get one key only add to what may overlap. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    /** One dimension of a grid, in which a cell spans two to the power of the shift. */
    private record Axis(String dimension, int shift) {
        long cellOf(Interval filed) {
            return filed.lower() >> shift;
        }

        /** A region can reach into the cell after its own. */
        long firstCellNear(Interval range) {
            return Math.max(0, (range.lower() - (1L << shift) + 1) >> shift);
        }

        long lastCellNear(Interval range) {
            return (range.upper() - 1) >> shift;
        }
    }

    private final Map<List<Axis>, Map<Long, Set<R>>> grids = new HashMap<>();

    void add(R region, SortedMap<String, Interval> ranges) {
        List<Axis> axes = axesFor(ranges);
        grids.computeIfAbsent(axes, first -> new HashMap<>())
                .computeIfAbsent(keyOf(axes, ranges), first -> new HashSet<>(2))
                .add(region);
    }

    /** The ranges are those that it was added with. */
    void remove(R region, SortedMap<String, Interval> ranges) {
        grids.computeIfPresent(axesFor(ranges), (axes, cells) -> {
            cells.computeIfPresent(
                    keyOf(axes, ranges), (key, cell) -> cell.remove(region) && cell.isEmpty() ? null : cell);
            return cells.isEmpty() ? null : cells;
        });
    }

    void clear() {
        grids.clear();
    }

    /** Gives, in no order, each region that overlaps the ranges in all dimensions that it shares with them, and perhaps some others. */
    void forEachNear(Map<String, Interval> ranges, Consumer<R> action) {
        grids.forEach((axes, cells) -> {
            if (countCellsNear(axes, ranges) > cells.size()) {
                cells.values().forEach(cell -> cell.forEach(action));
            } else {
                forEachKey(
                        axes,
                        ranges,
                        0,
                        key -> cells.getOrDefault(key, Set.of()).forEach(action));
            }
        });
    }

    private static List<Axis> axesFor(SortedMap<String, Interval> ranges) {
        List<Axis> axes = new ArrayList<>(ranges.size());
        ranges.forEach((dimension, range) -> axes.add(
                new Axis(dimension, Long.SIZE - Long.numberOfLeadingZeros(range.upper() - range.lower() - 1))));
        return axes;
    }

    private static long keyOf(List<Axis> axes, Map<String, Interval> ranges) {
        long key = 0;
        for (Axis axis : axes) {
            key = key * SPREAD + axis.cellOf(requireNonNull(ranges.get(axis.dimension())));
        }
        return key;
    }

    /** Without a range in one of the grid's dimensions, every cell is near. */
    private static double countCellsNear(List<Axis> axes, Map<String, Interval> ranges) {
        double count = 1;
        for (Axis axis : axes) {
            Interval range = ranges.get(axis.dimension());
            count *= range == null
                    ? Double.POSITIVE_INFINITY
                    : axis.lastCellNear(range) - axis.firstCellNear(range) + 1.0;
        }
        return count;
    }

    private static void forEachKey(List<Axis> axes, Map<String, Interval> ranges, long keySoFar, LongConsumer action) {
        if (axes.isEmpty()) {
            action.accept(keySoFar);
            return;
        }
        Axis axis = axes.get(0);
        Interval range = requireNonNull(ranges.get(axis.dimension()));
        for (long cell = axis.firstCellNear(range); cell <= axis.lastCellNear(range); cell++) {
            forEachKey(axes.subList(1, axes.size()), ranges, keySoFar * SPREAD + cell, action);
        }
    }
}
