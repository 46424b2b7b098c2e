package org.fomsmith.runtime.internal.receive;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.HlaObject;

/** Saves and restores the receiving side. The subscriptions are the program's, so they stay, and only their objects change. */
public record SavedViews(
        Directory directory,
        Interests interests,
        Discoveries discoveries,
        Requests requests,
        Retries retries,
        Watchdog watchdog) {
    /** The objects must have been written. */
    public void save(SaveOutput out) {
        IdentityHashMap<HlaObject, ObjectState> byProxy = new IdentityHashMap<>();
        for (ObjectState object : directory.all()) {
            byProxy.put(object.proxy(), object);
            out.writeNullable(ReflectedObject.of(object.instance()), reflected -> reflected.save(out));
        }
        interests.save(out);
        discoveries.save(out);
        requests.save(out);
        out.writeAll(interests.open(), subscription -> {
            out.writeString(subscription.identity());
            out.writeAll(
                    subscription.objects().stream()
                            .flatMap(proxy -> Stream.ofNullable(byProxy.get(proxy)))
                            .toList(),
                    out::writeReference);
        });
    }

    /**
     * Restores all, and calls no listener.
     *
     * @param changed the restored objects in their saved order, each with the attributes whose values have changed
     * @return the calls of the listeners
     */
    public List<Runnable> restore(SaveInput in, ClassNumbers numbers, Map<ObjectState, BitSet> changed) {
        retries.clear();
        watchdog.clear();
        for (ObjectState object : changed.keySet()) {
            ReflectedObject reflected = in.readNullable(() -> ReflectedObject.read(in, object));
            if (reflected != null && !object.isRegisteredHere()) {
                watchdog.watch(reflected);
            }
        }
        interests.restore(in, numbers);
        discoveries.restore(in);
        requests.restore(in);
        directory.discovered().forEach(object -> requests.count(object, 1));
        Map<String, Queue<List<ObjectState>>> orders = new HashMap<>();
        in.readEach(() -> orders.computeIfAbsent(in.readString(), identity -> new ArrayDeque<>())
                .add(in.readAll(() -> in.readReference(ObjectState.class))));
        List<Runnable> notices = new ArrayList<>();
        for (SubscriptionState<?> subscription : interests.open()) {
            List<ObjectState> order = orders.getOrDefault(subscription.identity(), new ArrayDeque<>())
                    .poll();
            subscription.replaceAll(fitting(subscription, order == null ? List.of() : order), changed, notices);
        }
        return notices;
    }

    /** The objects that were in it come first, so that a loop over the subscription has the order of the first run. */
    private Set<ObjectState> fitting(SubscriptionState<?> subscription, List<ObjectState> savedOrder) {
        Set<ObjectState> fitting = new LinkedHashSet<>(savedOrder);
        fitting.addAll(directory.discovered());
        fitting.removeIf(object -> !object.objectClass().isA(subscription.objectClass())
                || interests.in(object) == null
                || directory.hasPredecessor(object));
        return fitting;
    }
}
