package org.fomsmith.recording.internal.store;

import java.util.HashMap;
import java.util.Map;
import org.fomsmith.recording.internal.event.Event;

/** Gives every event a place in logical time, also one without a timestamp, so that each object's events keep their order. */
final class LogicalOrder {
    /** The place of what comes before the first timestamp. */
    static final long START = -1;

    /** Of each object that exists. */
    private final Map<Long, Long> latest = new HashMap<>();

    private long present = START;
    private boolean hasSeenUpdate;

    /** Whether an event's timestamp is before the place of its object's earlier events, as its sender is behind the others. */
    boolean overtakes(Event event) {
        return event.object() != null
                && event.timestamp().orElse(Long.MAX_VALUE)
                        < latest.getOrDefault(event.instance().id(), START);
    }

    /** An interaction may be sent for any later time, so updates tell the federation's time where there are some. */
    long place(Event event) {
        boolean isUpdate = event.kind() == Event.Kind.UPDATE;
        if (event.timestamp().isPresent() && (isUpdate || !hasSeenUpdate)) {
            present = event.timestamp().getAsLong();
            hasSeenUpdate = isUpdate;
        }
        if (event.object() == null) {
            return event.timestamp().orElse(present);
        }
        long id = event.instance().id();
        long place = event.timestamp().orElse(Math.max(present, latest.getOrDefault(id, START)));
        latest.compute(id, (key, before) -> event.kind() == Event.Kind.REMOVE ? null : place);
        return place;
    }
}
