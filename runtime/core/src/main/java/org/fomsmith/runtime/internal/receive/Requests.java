package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ObjectState;

/** Gathers a tick's requests for values. Many for one class become one for the whole class. */
public final class Requests {
    /** Below this many, or this share of a class's objects, asking singly costs less than making every object answer. */
    private static final int MANY = 8;

    private static final int SHARE = 20;

    private final Federation federation;
    private final Interests interests;
    private final OwnShares own;
    private final Problems problems;
    private final PerClass<LivenessSettings> liveness;
    private final Map<Integer, Map<ObjectState, BitSet>> byClass = new TreeMap<>();
    private final Map<Integer, Integer> populations = new HashMap<>();

    public Requests(
            Federation federation,
            Interests interests,
            OwnShares own,
            Problems problems,
            PerClass<LivenessSettings> liveness) {
        this.problems = problems;
        this.federation = federation;
        this.interests = interests;
        this.own = own;
        this.liveness = liveness;
    }

    /** Counts a discovered object in with 1, and out with -1. */
    void count(ObjectState object, int change) {
        populations.merge(object.entry().number(), change, Integer::sum);
    }

    /** The attributes of an object that are subscribed to, and that other federates could send. */
    BitSet obtainable(ObjectState object) {
        Interest interest = interests.in(object);
        BitSet attributes = interest == null ? new BitSet() : interest.attributes();
        attributes.andNot(own.owned(object));
        return attributes;
    }

    /** Asks for all values of an object whose changes may have been missed, unless requests are off. */
    void refresh(ObjectState object) {
        if (liveness.in(object.objectClass()).requests()) {
            add(object, obtainable(object));
        }
    }

    void add(ObjectState object, BitSet attributes) {
        if (!attributes.isEmpty()) {
            byClass.computeIfAbsent(object.entry().number(), number -> new LinkedHashMap<>())
                    .computeIfAbsent(object, key -> new BitSet())
                    .or(attributes);
        }
    }

    public void send() {
        if (byClass.isEmpty()) {
            return;
        }
        for (Map.Entry<Integer, Map<ObjectState, BitSet>> each : byClass.entrySet()) {
            Map<ObjectState, BitSet> wanted = each.getValue();
            wanted.keySet().removeIf(ObjectState::isRemoved);
            if (wanted.size() >= Math.max(MANY, populations.getOrDefault(each.getKey(), 0) / SHARE)) {
                BitSet union = new BitSet();
                wanted.values().forEach(union::or);
                problems.attempt(
                        () -> "Could not ask for values",
                        () -> federation.rti().requestClassUpdate(each.getKey(), union));
            } else {
                wanted.forEach(this::sendNow);
            }
        }
        byClass.clear();
    }

    /** Asks ahead of the tick's other requests, whatever the settings. */
    public void sendNow(ObjectState object, BitSet attributes) {
        problems.attempt(
                () -> "Could not ask for the values of \"" + object.name() + "\"",
                () -> federation.rti().requestUpdate(object.instance(), attributes));
    }
}
