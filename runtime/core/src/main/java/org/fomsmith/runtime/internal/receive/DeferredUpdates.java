package org.fomsmith.runtime.internal.receive;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;

/** Updates that must not take effect yet. One goes as soon as later ones carry all its attributes, so they do not pile up. */
final class DeferredUpdates {
    private final Map<Instance, Deque<Callback.Reflected>> byObject = new LinkedHashMap<>();

    void add(Callback.Reflected update) {
        Deque<Callback.Reflected> updates = byObject.computeIfAbsent(update.object(), first -> new ArrayDeque<>());
        updates.add(update);
        BitSet later = new BitSet();
        for (Iterator<Callback.Reflected> newestFirst = updates.descendingIterator(); newestFirst.hasNext(); ) {
            MemberValues values = newestFirst.next().values();
            int before = later.cardinality();
            IntStream.range(0, values.size()).map(values::member).forEach(later::set);
            if (later.cardinality() == before) {
                newestFirst.remove();
            }
        }
    }

    void forget(Instance object) {
        byObject.remove(object);
    }

    /** Each object's updates are in the order of their arrival. */
    List<Callback.Reflected> takeAll() {
        List<Callback.Reflected> all =
                byObject.values().stream().flatMap(Deque::stream).toList();
        byObject.clear();
        return all;
    }
}
