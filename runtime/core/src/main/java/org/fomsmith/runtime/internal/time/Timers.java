package org.fomsmith.runtime.internal.time;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/**
 * Things that are due at some time in seconds. While none is, looking costs nothing, however many are waiting.
 *
 * @param <T> what waits
 */
public final class Timers<T> {
    /** Clocks that add up steps fall short of a round time by rounding. */
    public static final double TOLERANCE = 1e-7;

    private static final int FIRST_SWEEP = 1024;

    /** Things that are heard of in one tick fall due together, so they share an entry. */
    private final NavigableMap<Double, Queue<T>> waiting = new TreeMap<>();

    /** The entries that are being handled, or that a failure has left. */
    private final Queue<Map.Entry<Double, Queue<T>>> running = new ArrayDeque<>();

    private final Predicate<T> isObsolete;
    private final Consumer<T> handler;
    private int size;
    private int sweepAt = FIRST_SWEEP;

    /** The handler gets each item that is due, unless that has become obsolete. */
    public Timers(Predicate<T> isObsolete, Consumer<T> handler) {
        this.isObsolete = isObsolete;
        this.handler = handler;
    }

    public void at(double due, T item) {
        // Without a sweep, objects that come and go quickly would all be kept until their timers were due.
        if (size >= sweepAt) {
            sweep();
        }
        waiting.computeIfAbsent(due, first -> new ArrayDeque<>(1)).add(item);
        size++;
    }

    private void sweep() {
        waiting.values().forEach(items -> items.removeIf(isObsolete));
        waiting.values().removeIf(Queue::isEmpty);
        size = waiting.values().stream().mapToInt(Queue::size).sum();
        sweepAt = Math.max(FIRST_SWEEP, 2 * size);
    }

    /** An item that the handler adds waits for the next call. */
    public void runDue(double now) {
        while (!waiting.isEmpty() && waiting.firstKey() <= now + TOLERANCE) {
            Map.Entry<Double, Queue<T>> due = waiting.pollFirstEntry();
            size -= due.getValue().size();
            running.add(due);
        }
        while (!running.isEmpty()) {
            T item = running.element().getValue().poll();
            if (item == null) {
                running.remove();
            } else if (!isObsolete.test(item)) {
                handler.accept(item);
            }
        }
    }

    /** Writes the items that are not obsolete. */
    public void save(SaveOutput out, Consumer<T> writer) {
        out.writeAll(
                Stream.concat(running.stream(), waiting.entrySet().stream())
                        .flatMap(due -> due.getValue().stream()
                                .filter(isObsolete.negate())
                                .map(item -> Map.entry(due.getKey(), item)))
                        .toList(),
                timer -> {
                    out.writeDouble(timer.getKey());
                    writer.accept(timer.getValue());
                });
    }

    public void restore(SaveInput in, Supplier<T> reader) {
        clear();
        in.readEach(() -> at(in.readDouble(), reader.get()));
    }

    public void clear() {
        waiting.clear();
        running.clear();
        size = 0;
    }
}
