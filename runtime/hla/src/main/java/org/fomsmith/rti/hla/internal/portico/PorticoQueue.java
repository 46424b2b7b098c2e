package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Spinner;
import org.jspecify.annotations.Nullable;

/**
 * Portico's queue of incoming messages. It has no bound, scrambles messages of equal time, cannot be waited on for less than a second, and
 * counts messages for the future as waiting. Only its private fields let that be mended.
 */
final class PorticoQueue {
    /** Hears of each message about a save or a restore. */
    interface SavingObserver {
        /** On any thread. */
        void onArrival(Object message);

        void onDelivery(Object message);
    }

    private record Place(double time, boolean isGrant, long arrival) {}

    private static final Comparator<Place> ORDER = Comparator.comparingDouble(Place::time)
            .thenComparing(Place::isGrant)
            .thenComparingLong(Place::arrival);

    /** Portico's messages are heavier than the runtime's, and their values cannot be weighed. */
    private static final long MOST_MESSAGES = Backlog.LIMIT_BYTES / (4 * Backlog.MESSAGE_BYTES);

    private final Object queue;
    private final PorticoOwnershipWire ownership;
    private final Consumer<Object> deliveries;
    private final Lock lock;
    private final Condition arrived;
    private final Queue<Object> untimed = new UntimedQueue();

    /** Portico's lock guards this and all that follows. */
    private final IdentityHashMap<Object, Place> places = new IdentityHashMap<>();

    private final Queue<Object> timestamped = new StableQueue();
    private int self = Integer.MIN_VALUE;
    private long arrivals;
    private boolean tookTimestamped;
    private volatile boolean hasTimestamped;
    private volatile boolean overflowed;
    /** During a save or a restore, only the messages about that are delivered. */
    private volatile boolean saving;
    /** In the middle of a call they wait, as the federate would have to decline. */
    private volatile boolean maySave;

    private volatile boolean resting;

    /** Null where Portico has no saves. */
    private @Nullable SavingObserver savingObserver;

    /** Takes the place of both its queues, which are still empty. */
    PorticoQueue(Object queue, PorticoOwnershipWire ownership, Consumer<Object> deliveries) {
        this.deliveries = deliveries;
        this.ownership = ownership;
        this.queue = queue;
        this.lock = (Lock) Reflection.read(queue, "lock");
        this.arrived = (Condition) Reflection.read(queue, "condition");
        Reflection.write(queue, "roQueue", untimed);
        Reflection.write(queue, "tsoQueue", timestamped);
    }

    /** A message that arrives during the join makes the queue keep the time status from before it, which is never constrained. */
    void joined(int federateHandle, Object timeStatus) {
        lock.lock();
        try {
            self = federateHandle;
            Reflection.write(queue, "timeStatus", timeStatus);
        } finally {
            lock.unlock();
        }
    }

    boolean isEmpty() {
        return !hasUntimed() && (saving || !hasTimestamped);
    }

    private boolean hasUntimed() {
        return saving ? untimed.stream().anyMatch(PorticoMessages::isAboutSaving) : !untimed.isEmpty();
    }

    /** The time of the first timestamped message, or infinity. */
    double nextTimestamp() {
        lock.lock();
        try {
            return Optional.ofNullable(timestamped.peek())
                    .map(PorticoMessages::timestamp)
                    .orElse(Double.POSITIVE_INFINITY);
        } finally {
            lock.unlock();
        }
    }

    boolean hasNoUntimed() {
        return untimed.isEmpty();
    }

    private boolean hasNews() {
        return hasUntimed() || (!saving && ownership.waiting() > 0);
    }

    /** Whether messages have been dropped at the bound. */
    boolean hasOverflowed() {
        return overflowed;
    }

    /** Whether another evoke may deliver something. */
    boolean mayHaveMore() {
        boolean more = tookTimestamped || hasUntimed();
        tookTimestamped = false;
        return more;
    }

    /** A timestamped message becomes due only through a peer's request for time, which has no timestamp. */
    void await(Duration longest) {
        if (Spinner.soon(this::hasNews)) {
            return;
        }
        lock.lock();
        try {
            long left = longest.toNanos();
            while (left > 0 && !hasNews()) {
                left = arrived.awaitNanos(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lock.unlock();
        }
    }

    void observeSaving(SavingObserver observer) {
        savingObserver = observer;
    }

    void allowSaving(boolean allowed) {
        maySave = allowed;
    }

    /** Nothing is delivered from now until {@link #goOn}, as one tick of Portico would deliver more than the end. */
    void endSaving() {
        saving = false;
        resting = true;
    }

    void goOn() {
        resting = false;
    }

    /** Whether this is Portico's own object, among the parts that it saves. */
    boolean standsFor(Object part) {
        return queue.equals(part);
    }

    /** The messages that wait, in their order, without those about saving. */
    List<Object> waiting() {
        lock.lock();
        try {
            return Stream.concat(
                            untimed.stream().filter(message -> !PorticoMessages.isAboutSaving(message)),
                            timestamped.stream()
                                    .sorted(Comparator.comparing(
                                            message -> requireNonNull(places.get(message)), ORDER)))
                    .toList();
        } finally {
            lock.unlock();
        }
    }

    /** Puts the messages of a save in the place of those. */
    void restore(List<?> messages) {
        lock.lock();
        try {
            untimed.removeIf(message -> !PorticoMessages.isAboutSaving(message));
            timestamped.clear();
            places.clear();
            hasTimestamped = false;
            messages.forEach(message ->
                    ((Boolean) Reflection.call(message, "isTimestamped") ? timestamped : untimed).add(message));
        } finally {
            lock.unlock();
        }
    }

    private boolean keeps(Object message) {
        if (!overflowed && untimed.size() + places.size() + ownership.waiting() >= MOST_MESSAGES) {
            overflowed = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "A federate has lost its connection: " + Backlog.overflow(Backlog.LIMIT_BYTES));
        }
        return !overflowed
                && !PorticoMessages.isIgnoredBy(self, message)
                && !(PorticoMessages.isAboutOwnership(message) && ownership.takes(message));
    }

    @SuppressWarnings("serial") // A save writes the messages, and never the queue.
    private final class UntimedQueue extends LinkedBlockingQueue<Object> {
        @Override
        public boolean offer(Object message) {
            if (savingObserver != null && PorticoMessages.isAboutSaving(message)) {
                savingObserver.onArrival(message);
            }
            return !keeps(message) || super.offer(message);
        }

        @Override
        public @Nullable Object poll() {
            if (resting) {
                return null;
            }
            Object message = saving || (savingObserver != null && !maySave)
                    ? stream()
                            .filter(each -> PorticoMessages.isAboutSaving(each) == saving)
                            .findFirst()
                            .filter(this::remove)
                            .orElse(null)
                    : super.poll();
            if (message != null) {
                if (savingObserver != null && PorticoMessages.isAboutSaving(message)) {
                    saving |= PorticoMessages.beginsSaving(message);
                    savingObserver.onDelivery(message);
                }
                deliveries.accept(message);
            }
            return message;
        }
    }

    /** Equal times keep the order of their arrival. */
    @SuppressWarnings("serial") // As above.
    private final class StableQueue extends PriorityBlockingQueue<Object> {
        StableQueue() {
            super(16, Comparator.comparing(message -> requireNonNull(places.get(message)), ORDER));
        }

        @Override
        public boolean offer(Object message) {
            if (keeps(message)) {
                places.put(
                        message,
                        new Place(PorticoMessages.timestamp(message), PorticoMessages.isGrant(message), arrivals++));
                hasTimestamped = super.offer(message);
            }
            return true;
        }

        @Override
        public @Nullable Object poll() {
            Object message = super.poll();
            tookTimestamped = places.remove(message) != null;
            hasTimestamped = !places.isEmpty();
            Optional.ofNullable(message).ifPresent(deliveries);
            return message;
        }

        @Override
        public @Nullable Object peek() {
            return saving || resting ? null : super.peek();
        }
    }
}
