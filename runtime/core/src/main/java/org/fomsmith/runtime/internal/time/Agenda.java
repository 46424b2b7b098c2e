package org.fomsmith.runtime.internal.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** What waits for the local clock. Entries of one time come in an order that does not depend on who was quicker. */
public final class Agenda {
    /** The order within one time. */
    public enum Rank {
        UPDATE,
        INTERACTION,
        REMOVAL,
        LOCAL
    }

    private record Entry(long time, Rank rank, String sender, long arrival, Runnable work) {}

    private final PriorityQueue<Entry> entries = new PriorityQueue<>(Comparator.comparingLong(Entry::time)
            .thenComparing(Entry::rank)
            .thenComparing(Entry::sender)
            .thenComparingLong(Entry::arrival));
    private long arrivals;

    public void add(long time, Rank rank, @Nullable String sender, Runnable work) {
        entries.add(new Entry(time, rank, sender == null ? "" : sender, arrivals++, work));
    }

    /** The time of the first entry, or {@link Stepper#UNBOUNDED}. */
    public long next() {
        Entry first = entries.peek();
        return first == null ? Stepper.UNBOUNDED : first.time();
    }

    /** Runs the first entry if it is due, and tells whether it was. */
    public boolean runNext(long now) {
        if (next() > now) {
            return false;
        }
        entries.remove().work().run();
        return true;
    }

    /** Delivers the first message, due or not. The federate's own work keeps waiting for its time. */
    public void runFirstMessage() {
        List<Entry> local = new ArrayList<>();
        while (entries.element().rank() == Rank.LOCAL) {
            local.add(entries.remove());
        }
        Entry message = entries.remove();
        entries.addAll(local);
        message.work().run();
    }
}
