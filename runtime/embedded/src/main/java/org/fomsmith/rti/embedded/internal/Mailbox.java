package org.fomsmith.rti.embedded.internal;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;

/** All that waits for one federate, within a bound. Its execution's lock guards it. */
final class Mailbox {
    private record Waiting(long time, String sender, long arrival, Callback message) {}

    private final Federate owner;
    private final Queue<Callback> ready = new ArrayDeque<>();

    /** Messages in timestamp order, until their time is asked for. */
    private final PriorityQueue<Waiting> ordered = new PriorityQueue<>(Comparator.comparingLong(Waiting::time)
            .thenComparing(Waiting::sender)
            .thenComparingLong(Waiting::arrival));

    /** Best-effort messages that are still on their way, by when they arrive. */
    private final TreeMap<Instant, List<Callback>> delayed = new TreeMap<>();

    private long arrivals;
    private long bytes;
    private long readyBytes;
    private boolean warned;
    private boolean overflowed;

    Mailbox(Federate owner) {
        this.owner = owner;
    }

    void add(Callback message) {
        readyBytes += weigh(message);
        ready.add(message);
    }

    void addInTimeOrder(long time, String sender, Callback message) {
        weigh(message);
        ordered.add(new Waiting(time, sender, arrivals++, message));
    }

    void addDelayed(Instant arrival, Callback message) {
        weigh(message);
        delayed.computeIfAbsent(arrival, due -> new ArrayList<>()).add(message);
    }

    void releaseUpTo(long time) {
        while (!ordered.isEmpty() && ordered.element().time() <= time) {
            makeReady(ordered.remove().message());
        }
    }

    void drainTo(Queue<Callback> queue) {
        if (!delayed.isEmpty()) {
            Map<Instant, List<Callback>> due = delayed.headMap(owner.execution.network.clock.instant(), true);
            due.values().forEach(messages -> messages.forEach(this::makeReady));
            due.clear();
        }
        for (Callback message = ready.poll(); message != null; message = ready.poll()) {
            queue.add(message);
        }
        bytes -= readyBytes;
        readyBytes = 0;
    }

    void clear() {
        ready.clear();
        ordered.clear();
        delayed.clear();
    }

    private void makeReady(Callback message) {
        readyBytes += Backlog.weightOf(message);
        ready.add(message);
    }

    private long weigh(Callback message) {
        long weight = Backlog.weightOf(message);
        bytes += weight;
        long limit = owner.execution.network.backlogLimit;
        if (bytes > limit / 2 && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> "\"" + owner.name + "\" has fallen behind by " + limit / 2048
                            + " KiB of messages. At twice that it is thrown out.");
        }
        if (bytes > limit && !overflowed) {
            overflowed = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> "\"" + owner.name + "\" is thrown out: " + Backlog.overflow(limit) + ".");
            owner.execution.overflowing.add(owner);
        }
        return weight;
    }
}
