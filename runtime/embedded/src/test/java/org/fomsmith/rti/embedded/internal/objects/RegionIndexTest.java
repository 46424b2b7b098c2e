package org.fomsmith.rti.embedded.internal.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fomsmith.rti.embedded.internal.fom.Interval;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionIndexTest {
    private final RegionIndex<Integer> index = new RegionIndex<>();
    private final Random random = new Random(20);

    private SortedMap<String, Interval> anyRanges(long bound) {
        SortedMap<String, Interval> ranges = new TreeMap<>();
        for (String dimension : List.of("x", "y", "z")) {
            long lower = random.nextLong(bound);
            if (random.nextInt(4) > 0) {
                long longest = Math.max(1, (bound - lower) >> random.nextInt(8));
                ranges.put(dimension, new Interval(lower, lower + 1 + random.nextLong(longest)));
            }
        }
        return ranges;
    }

    private Set<Integer> near(Map<String, Interval> ranges) {
        Set<Integer> found = new HashSet<>();
        index.forEachNear(ranges, found::add);
        return found;
    }

    @ParameterizedTest
    @ValueSource(longs = {4, 100, Long.MAX_VALUE})
    void itMissesNoRegionThatOverlapsAndGivesNoneThatIsRemoved(long bound) {
        Map<Integer, SortedMap<String, Interval>> regions = new HashMap<>();
        for (int step = 0; step < 1500; step++) {
            int region = random.nextInt(1000);
            if (regions.containsKey(region)) {
                index.remove(region, regions.remove(region));
            } else {
                regions.put(region, anyRanges(bound));
                index.add(region, regions.get(region));
            }
            SortedMap<String, Interval> view = anyRanges(bound);
            Set<Integer> found = near(view);

            assertThat(regions.keySet().containsAll(found)).isTrue();
            assertThat(regions.keySet().stream()
                            .filter(each -> !found.contains(each) && overlap(regions.get(each), view)))
                    .isEmpty();
        }
    }

    private static boolean overlap(Map<String, Interval> one, Map<String, Interval> other) {
        return one.keySet().stream()
                .filter(other::containsKey)
                .allMatch(dimension -> one.get(dimension).overlaps(other.get(dimension)));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 3, 8})
    void amongTilesItGivesTheOverlappingOnesAndFewOthers(long side) {
        for (int tile = 0; tile < 10_000; tile++) {
            index.add(tile, square(tile % 100 * side, tile / 100 * side, side));
        }

        assertThat(near(square(50 * side + side - 1, 20 * side, side + 1)))
                .contains(2050, 2051, 2150, 2151)
                .hasSizeLessThan(30);
    }

    private static SortedMap<String, Interval> square(long x, long y, long side) {
        return new TreeMap<>(Map.of("x", new Interval(x, x + side), "y", new Interval(y, y + side)));
    }
}
