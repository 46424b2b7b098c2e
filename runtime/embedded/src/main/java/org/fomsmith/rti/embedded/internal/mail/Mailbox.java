package org.fomsmith.rti.embedded.internal.mail;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** All that waits for one federate, within a bound. Its execution's lock guards it. */
public final class Mailbox {
    private record Waiting(long time, long placeAmongEquals, String sender, long arrival, Callback message) {}

    /** A best-effort message on its way. */
    private record Travelling(Mailbox sender, Callback message) {}

    private final String owner;
    private final Network network;
    private final Runnable onOverflow;
    private final Queue<Callback> ready = new ArrayDeque<>();

    /** Messages in timestamp order, until their time is asked for. */
    private final PriorityQueue<Waiting> ordered = new PriorityQueue<>(Comparator.comparingLong(Waiting::time)
            .thenComparingLong(Waiting::placeAmongEquals)
            .thenComparing(Waiting::sender)
            .thenComparingLong(Waiting::arrival));

    /** Best-effort messages that are still on their way, by when they arrive. */
    private final TreeMap<Instant, List<Travelling>> delayed = new TreeMap<>();

    /** The request for values that each object has waiting, which later ones join. */
    private Map<Instance, Callback.Notice> requests = new HashMap<>();

    private final CallbackDelays heldBack;

    private long arrivals;
    private long bytes;
    private long readyBytes;
    private boolean warned;
    private boolean overflowed;

    public Mailbox(String owner, Network network, Runnable onOverflow) {
        this.owner = owner;
        this.network = network;
        this.onOverflow = onOverflow;
        this.heldBack = new CallbackDelays(owner);
    }

    /** Adds a callback of the RTI's own. */
    public void add(Callback callback) {
        if (!(callback instanceof Callback.Notice notice && joinsWaitingRequest(notice))) {
            admit(callback, CallbackDelays.Lane.RTI, weigh(callback));
        }
    }

    /** However many peers ask for an object, one request waits. It is not joined across other news of the object, such as a grant. */
    private boolean joinsWaitingRequest(Callback.Notice notice) {
        if (notice.kind() != Callback.Notice.Kind.UPDATE_REQUESTED) {
            requests.remove(notice.object());
            return false;
        }
        Callback.Notice waiting = requests.putIfAbsent(notice.object(), notice);
        if (waiting != null) {
            waiting.attributes().or(notice.attributes());
        }
        return waiting != null;
    }

    /** Adds a callback that must not overtake what its sender has sent before. */
    public void add(Mailbox sender, Callback message) {
        admit(message, sender, weigh(message));
    }

    public void addInTimeOrder(long time, String sender, Callback message) {
        weigh(message);
        Unkindness unkindness = network.unkindness();
        long place = unkindness == null ? 0 : heldBack.placeAmongEquals(message, unkindness);
        ordered.add(new Waiting(time, place, sender, arrivals++, message));
    }

    /** The network may lose it or delay it. */
    public void addBestEffort(Mailbox sender, Callback message) {
        network.drawArrival().ifPresent(arrival -> {
            weigh(message);
            delayed.computeIfAbsent(arrival, due -> new ArrayList<>()).add(new Travelling(sender, message));
        });
    }

    public void releaseUpTo(long time) {
        while (!ordered.isEmpty() && ordered.element().time() <= time) {
            Callback message = ordered.remove().message();
            admit(message, CallbackDelays.Lane.TIMESTAMP_ORDER, Backlog.weightOf(message));
        }
    }

    /** The time of the first message in timestamp order, or the largest time if there is none. */
    public long nextInTimeOrder() {
        return ordered.isEmpty() ? Long.MAX_VALUE : ordered.element().time();
    }

    public void grantTime(long time) {
        Callback grant = new Callback.Granted(time);
        admit(grant, CallbackDelays.Lane.TIMESTAMP_ORDER, weigh(grant));
    }

    /** Whether more polls will bring something, even if nothing else happens in the federation. */
    public boolean holdsBack() {
        return !heldBack.isEmpty();
    }

    public void drainTo(Queue<Callback> queue) {
        if (!delayed.isEmpty()) {
            Map<Instant, List<Travelling>> due = delayed.headMap(network.clock().instant(), true);
            due.values().stream()
                    .flatMap(List::stream)
                    .forEach(each -> admit(each.message(), each.sender(), Backlog.weightOf(each.message())));
            due.clear();
        }
        if (holdsBack()) {
            heldBack.poll(message -> makeReady(message, Backlog.weightOf(message)));
        }
        for (Callback message = ready.poll(); message != null; message = ready.poll()) {
            queue.add(message);
            if (message instanceof Callback.Notice notice
                    && requests.remove(notice.object(), notice)
                    && requests.isEmpty()) {
                // An emptied map would keep the table that it has grown to.
                requests = new HashMap<>();
            }
        }
        bytes -= readyBytes;
        readyBytes = 0;
    }

    public void clear() {
        ready.clear();
        requests.clear();
        ordered.clear();
        delayed.clear();
        heldBack.clear();
    }

    /** What is delayed is written as if it had arrived. */
    public void save(SaveOutput out, Consumer<Callback> writer) {
        List<Callback> untimed = new ArrayList<>(ready);
        untimed.addAll(heldBack.inOrder());
        delayed.values().forEach(due -> due.forEach(each -> untimed.add(each.message())));
        out.writeAll(untimed, writer);
        out.writeAll(ordered.stream().sorted(ordered.comparator()).toList(), each -> {
            out.writeLong(each.time());
            out.writeLong(each.placeAmongEquals());
            out.writeString(each.sender());
            writer.accept(each.message());
        });
    }

    public void restore(SaveInput in, Supplier<Callback> reader) {
        clear();
        bytes = 0;
        readyBytes = 0;
        in.readAll(reader).forEach(message -> makeReady(message, weigh(message)));
        in.readEach(() ->
                ordered.add(new Waiting(in.readLong(), in.readLong(), in.readString(), arrivals++, reader.get())));
        ordered.forEach(each -> weigh(each.message()));
    }

    private void admit(Callback message, Object lane, long weight) {
        Unkindness unkindness = network.unkindness();
        if (unkindness == null) {
            makeReady(message, weight);
        } else {
            heldBack.add(message, lane, unkindness);
        }
    }

    private void makeReady(Callback message, long weight) {
        readyBytes += weight;
        ready.add(message);
    }

    private long weigh(Callback message) {
        long weight = Backlog.weightOf(message);
        bytes += weight;
        long limit = network.backlogLimit();
        if (bytes > limit / 2 && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> "\"" + owner + "\" has fallen behind by " + limit / 2048
                            + " KiB of messages. At twice that it is thrown out.");
        }
        if (bytes > limit && !overflowed) {
            overflowed = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> "\"" + owner + "\" is thrown out: " + Backlog.overflow(limit) + ".");
            onOverflow.run();
        }
        return weight;
    }
}
