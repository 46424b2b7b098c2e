package org.fomsmith.rti.embedded.internal.mail;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.port.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Holds each of one federate's callbacks back for a random number of its polls. Callbacks overtake each other, except within a lane:
 *
 * <ul>
 *   <li>what one sender sends in receive order;
 *   <li>what is released in timestamp order, with the grant that follows it;
 *   <li>what the RTI says of one object, which also neither passes that object's updates nor is passed by them.
 * </ul>
 *
 * News of a synchronization point passes nothing.
 */
final class CallbackDelays {
    /** The lanes that belong to no sender or object. */
    enum Lane {
        TIMESTAMP_ORDER,
        RTI
    }

    /** Updates of one object from different senders may pass each other, so they are noted apart from its other callbacks. */
    private record UpdatesOf(Object object) {}

    private record Delayed(long due, long order, Callback callback) {}

    private final PriorityQueue<Delayed> delayed =
            new PriorityQueue<>(Comparator.comparingLong(Delayed::due).thenComparingLong(Delayed::order));

    /** The poll at which the last callback of each lane is due. */
    private final Map<Object, Long> lanes = new HashMap<>();

    private final String receiver;
    private @Nullable Unkindness setting;
    private SplittableRandom random = new SplittableRandom(0);
    private long polls;
    private long added;
    private long latest;

    CallbackDelays(String receiver) {
        this.receiver = receiver;
    }

    /** Each receiver draws from a sequence of its own, so that one seed gives the same delays however threads are timed. */
    private SplittableRandom random(Unkindness now) {
        if (!now.equals(setting)) {
            setting = now;
            random = new SplittableRandom(31 * now.seed() + receiver.hashCode());
        }
        return random;
    }

    /** A message's place among those of equal timestamp. An object is removed last, as nothing can be said of it afterwards. */
    long placeAmongEquals(Callback message, Unkindness now) {
        return message instanceof Callback.Removed
                ? Long.MAX_VALUE
                : random(now).nextLong(Long.MAX_VALUE);
    }

    /** The lane is the sender, or a {@link Lane}. */
    void add(Callback callback, Object lane, Unkindness now) {
        long due = after(lane, polls + random(now).nextLong(now.mostPolls() + 1L));
        Object object = objectOf(callback);
        if (object != null && callback instanceof Callback.Reflected) {
            due = after(object, due);
            lanes.merge(new UpdatesOf(object), due, Math::max);
        } else if (object != null) {
            due = after(new UpdatesOf(object), after(object, due));
            lanes.put(object, due);
        } else if (callback instanceof Callback.Announced || callback instanceof Callback.Synchronized) {
            due = Math.max(due, latest);
        }
        lanes.put(lane, due);
        latest = Math.max(latest, due);
        delayed.add(new Delayed(due, added++, callback));
    }

    private long after(Object lane, long due) {
        return Math.max(due, lanes.getOrDefault(lane, 0L));
    }

    private static @Nullable Object objectOf(Callback callback) {
        return callback instanceof Callback.OfObject about ? ((ObjectHandle) about.object()).object() : null;
    }

    List<Callback> inOrder() {
        return delayed.stream()
                .sorted(delayed.comparator())
                .map(Delayed::callback)
                .toList();
    }

    boolean isEmpty() {
        return delayed.isEmpty();
    }

    /** Counts a poll, and hands over what is due at it. */
    void poll(Consumer<Callback> receiver) {
        while (!delayed.isEmpty() && delayed.element().due() <= polls) {
            receiver.accept(delayed.remove().callback());
        }
        polls++;
        lanes.values().removeIf(due -> due < polls);
    }

    void clear() {
        delayed.clear();
        lanes.clear();
    }
}
