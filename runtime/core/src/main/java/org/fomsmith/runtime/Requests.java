package org.fomsmith.runtime;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Gathers a tick's requests for values. Many for one class become one for the whole class. */
final class Requests {
    /** Below this many, or this share of a class's objects, asking singly costs less than making every object answer. */
    private static final int MANY = 8;

    private static final int SHARE = 20;

    private final Session session;
    private final Map<Integer, Map<ObjectState, BitSet>> byClass = new TreeMap<>();
    private final Map<Integer, Integer> populations = new HashMap<>();

    Requests(Session session) {
        this.session = session;
    }

    void count(ObjectState object, int change) {
        populations.merge(object.entry.number(), change, Integer::sum);
    }

    void add(ObjectState object, BitSet attributes) {
        if (!attributes.isEmpty()) {
            byClass.computeIfAbsent(object.entry.number(), number -> new LinkedHashMap<>())
                    .computeIfAbsent(object, key -> new BitSet())
                    .or(attributes);
        }
    }

    void send() {
        if (byClass.isEmpty()) {
            return;
        }
        for (Map.Entry<Integer, Map<ObjectState, BitSet>> each : byClass.entrySet()) {
            Map<ObjectState, BitSet> wanted = each.getValue();
            wanted.keySet().removeIf(ObjectState::isRemoved);
            if (wanted.size() >= Math.max(MANY, populations.getOrDefault(each.getKey(), 0) / SHARE)) {
                BitSet union = new BitSet();
                wanted.values().forEach(union::or);
                session.rti().requestClassUpdate(each.getKey(), union);
            } else {
                wanted.forEach((object, attributes) -> session.rti().requestUpdate(object.instance, attributes));
            }
        }
        byClass.clear();
    }
}
