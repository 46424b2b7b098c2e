package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * Portico's queue of incoming messages. It scrambles messages of equal time, cannot be waited on for less than a second, and counts
 * messages for the future as waiting. Only its private fields let that be mended.
 */
final class PorticoQueue {
    private record Place(double time, boolean isGrant, long arrival) {}

    private static final Comparator<Place> ORDER = Comparator.comparingDouble(Place::time)
            .thenComparing(Place::isGrant)
            .thenComparingLong(Place::arrival);

    private final Object queue;
    private final Lock lock;
    private final Condition arrived;
    private final Queue<?> untimed;

    /** Portico's lock guards this and the count. */
    private final IdentityHashMap<Object, Place> places = new IdentityHashMap<>();

    private long arrivals;
    private boolean tookTimestamped;

    PorticoQueue(Object queue) {
        this.queue = queue;
        this.lock = (Lock) Reflection.read(queue, "lock");
        this.arrived = (Condition) Reflection.read(queue, "condition");
        this.untimed = (Queue<?>) Reflection.read(queue, "roQueue");
    }

    /** A message that arrives during the join makes the queue keep the time status from before it, which is never constrained. */
    void use(Object timeStatus) {
        lock.lock();
        try {
            Reflection.write(queue, "timeStatus", timeStatus);
        } finally {
            lock.unlock();
        }
    }

    /** Replaces the queue of timestamped messages with one in which equal times keep the order of their arrival. */
    void keepOrder() {
        lock.lock();
        try {
            Queue<Object> stable = new StableQueue();
            ((Queue<?>) Reflection.read(queue, "tsoQueue")).forEach(stable::offer);
            Reflection.write(queue, "tsoQueue", stable);
        } finally {
            lock.unlock();
        }
    }

    /** Whether another evoke may deliver something. */
    boolean mayHaveMore() {
        boolean more = tookTimestamped || !untimed.isEmpty();
        tookTimestamped = false;
        return more;
    }

    /** A timestamped message becomes due only through a peer's request for time, which has no timestamp. */
    void await(Duration longest) {
        lock.lock();
        try {
            long left = longest.toNanos();
            while (left > 0 && untimed.isEmpty()) {
                left = arrived.awaitNanos(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lock.unlock();
        }
    }

    @SuppressWarnings("serial") // Portico serializes its queue only to save a federation, which it does not offer.
    private final class StableQueue extends PriorityBlockingQueue<Object> {
        private final Map<Class<?>, List<Method>> accessors = new HashMap<>();

        StableQueue() {
            super(16, Comparator.comparing(message -> requireNonNull(places.get(message)), ORDER));
        }

        @Override
        public boolean offer(Object message) {
            List<Method> methods = accessors.computeIfAbsent(
                    message.getClass(),
                    type -> List.of(
                            Reflection.method(message, "getTimestamp", 0),
                            Reflection.method(message, "isTimeAdvance", 0)));
            places.put(
                    message,
                    new Place(
                            (Double) requireNonNull(Reflection.invoke(methods.get(0), message)),
                            (Boolean) requireNonNull(Reflection.invoke(methods.get(1), message)),
                            arrivals++));
            return super.offer(message);
        }

        @Override
        public @Nullable Object poll() {
            Object message = super.poll();
            tookTimestamped = places.remove(message) != null;
            return message;
        }
    }
}
