package org.fomsmith.runtime.internal.time;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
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

    private record Timer<T>(double due, long order, T item) {}

    private final PriorityQueue<Timer<T>> timers =
            new PriorityQueue<>(Comparator.<Timer<T>>comparingDouble(Timer::due).thenComparingLong(Timer::order));
    private final Predicate<T> isObsolete;
    private final Consumer<T> handler;
    private long added;
    private int sweepAt = FIRST_SWEEP;

    /** The handler gets each item that is due, unless that has become obsolete. */
    public Timers(Predicate<T> isObsolete, Consumer<T> handler) {
        this.isObsolete = isObsolete;
        this.handler = handler;
    }

    public void at(double due, T item) {
        // Without a sweep, objects that come and go quickly would all be kept until their timers were due.
        if (timers.size() >= sweepAt) {
            timers.removeIf(timer -> isObsolete.test(timer.item()));
            sweepAt = Math.max(FIRST_SWEEP, 2 * timers.size());
        }
        timers.add(new Timer<>(due, added++, item));
    }

    /** An item that the handler adds waits for the next call. */
    public void runDue(double now) {
        long before = added;
        for (Timer<T> next = timers.peek();
                next != null && next.due() <= now + TOLERANCE && next.order() < before;
                next = timers.peek()) {
            timers.remove();
            if (!isObsolete.test(next.item())) {
                handler.accept(next.item());
            }
        }
    }

    /** Writes the items that are not obsolete. */
    public void save(SaveOutput out, Consumer<T> writer) {
        out.writeAll(
                timers.stream()
                        .filter(timer -> !isObsolete.test(timer.item()))
                        .sorted(timers.comparator())
                        .toList(),
                timer -> {
                    out.writeDouble(timer.due());
                    writer.accept(timer.item());
                });
    }

    public void restore(SaveInput in, Supplier<T> reader) {
        clear();
        in.readEach(() -> at(in.readDouble(), reader.get()));
    }

    public void clear() {
        timers.clear();
    }
}
