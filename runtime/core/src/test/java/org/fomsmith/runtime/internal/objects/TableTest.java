package org.fomsmith.runtime.internal.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private final Table<Integer, Map.Entry<Integer, Integer>> table = new Table<>(Map.Entry::getKey);

    @ParameterizedTest
    @ValueSource(ints = {3, 40, 2000})
    void itKeepsWhatALinkedHashMapWouldAsItGrowsAndShrinks(int keys) {
        Map<Integer, Map.Entry<Integer, Integer>> expected = new LinkedHashMap<>();
        Random random = new Random(keys);
        for (int step = 0; step < 40_000; step++) {
            int key = random.nextInt(keys);
            boolean isGrowing = step / 10_000 % 2 == 0;
            if (random.nextInt(10) < (isGrowing ? 8 : 1)) {
                Map.Entry<Integer, Integer> item = Map.entry(key, step);
                assertThat(table.put(item)).isEqualTo(expected.put(key, item));
            } else {
                assertThat(table.removeKey(key)).isEqualTo(expected.remove(key) != null);
            }
            assertThat(table.get(key)).isEqualTo(expected.get(key));
            if (step % 1000 == 0) {
                assertThat(List.copyOf(table)).isEqualTo(List.copyOf(expected.values()));
            }
        }
    }

    @Test
    void aWalkFailsOnceItHasChanged() {
        table.put(Map.entry(1, 1));
        table.put(Map.entry(2, 2));
        Iterator<Map.Entry<Integer, Integer>> walk = table.iterator();

        table.removeKey(1);

        assertThatThrownBy(walk::next).isInstanceOf(ConcurrentModificationException.class);
    }
}
