package org.fomsmith.runtime.internal.time;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/**
 * Things that wait for the simulation clock to reach a position.
 *
 * @param <T> what waits
 */
public final class Agenda<T> {
    private record Entry<T>(long time, T item, long arrival) {}

    private final PriorityQueue<Entry<T>> entries;
    private long arrivals;

    /** Items of one time come in the order in which they were added. */
    public Agenda() {
        this(Comparator.comparingInt(unused -> 0));
    }

    /** Items of one time come in the given order, and then as they were added. */
    public Agenda(Comparator<? super T> withinOneTime) {
        this.entries = new PriorityQueue<>(Comparator.<Entry<T>>comparingLong(Entry::time)
                .thenComparing(Entry::item, withinOneTime)
                .thenComparingLong(Entry::arrival));
    }

    public void add(long time, T item) {
        entries.add(new Entry<>(time, item, arrivals++));
    }

    /** The time of the first item, or {@link Stepper#UNBOUNDED}. */
    public long next() {
        Entry<T> first = entries.peek();
        return first == null ? Stepper.UNBOUNDED : first.time();
    }

    /** Takes the first item out, if its time has come. */
    public @Nullable T pollDue(long now) {
        return entries.isEmpty() || next() > now ? null : entries.remove().item();
    }

    /** Writes the items in the order in which they would come. */
    public void save(SaveOutput out, Consumer<T> writer) {
        out.writeAll(entries.stream().sorted(entries.comparator()).toList(), entry -> {
            out.writeLong(entry.time());
            writer.accept(entry.item());
        });
    }

    public List<T> items() {
        return entries.stream().map(Entry::item).toList();
    }

    public void clear() {
        entries.clear();
    }
}
