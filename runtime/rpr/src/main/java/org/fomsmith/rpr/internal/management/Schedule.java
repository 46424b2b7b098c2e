package org.fomsmith.rpr.internal.management;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The orders that wait for their time. Of one manager's competing orders, that with the highest number wins. */
final class Schedule {
    /** For so long after an order's time, one with a lower number is a straggler. Later it is from a manager that has started anew. */
    private static final Duration MEMORY = Duration.ofSeconds(10);

    private static final int MOST_ORDERS = 1000;

    /** An order that comes too late is due when it arrives. */
    private record Entry(Order order, Instant due) {
        /** Orders for different times do not compete, unless the older would undo the newer. */
        boolean overrules(Entry other) {
            return order.manager().equals(other.order.manager())
                    && order.id() > other.order.id()
                    && order.includes(other.order)
                    && !due.isAfter(other.due);
        }
    }

    private final List<Entry> waiting = new ArrayList<>();
    private final Deque<Entry> done = new ArrayDeque<>();

    /** The result is whether the order will be, or has been, carried out. */
    boolean add(Order order, Instant now) {
        Entry entry = new Entry(order, order.at().isAfter(now) ? order.at() : now);
        List<Entry> known = Stream.concat(
                        done.stream().filter(each -> !each.due().plus(MEMORY).isBefore(now)), waiting.stream())
                .toList();
        // A manager that starts anew may repeat a number, but not a stated time as well.
        Stream<Entry> originals =
                order.at().equals(Instant.EPOCH) ? known.stream() : Stream.concat(done.stream(), waiting.stream());
        if (originals.anyMatch(each -> each.order().equals(order))) {
            return true;
        }
        if (known.stream().anyMatch(each -> each.overrules(entry))) {
            return false;
        }
        waiting.removeIf(entry::overrules);
        if (waiting.size() >= MOST_ORDERS) {
            return false;
        }
        waiting.add(entry);
        waiting.sort(Comparator.comparing(Entry::due));
        return true;
    }

    Optional<Order> takeDue(Instant now) {
        if (waiting.isEmpty() || waiting.get(0).due().isAfter(now)) {
            return Optional.empty();
        }
        if (done.size() == MOST_ORDERS) {
            done.remove();
        }
        done.add(waiting.remove(0));
        return Optional.of(done.getLast().order());
    }
}
