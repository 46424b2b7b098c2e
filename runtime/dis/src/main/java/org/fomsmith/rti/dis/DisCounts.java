package org.fomsmith.rti.dis;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fomsmith.rti.dis.internal.pdu.Tally;

/**
 * How many PDUs a federate has sent and received. Each PDU that has arrived from another application is in exactly one count. It is immutable.
 *
 * @since 1.1
 */
public final class DisCounts {
    private final Map<Tally.Kind, Long> counts = new EnumMap<>(Tally.Kind.class);
    private final Map<Integer, Long> unsupported;

    DisCounts(Tally tally) {
        Stream.of(Tally.Kind.values()).forEach(kind -> counts.put(kind, tally.of(kind)));
        unsupported = Collections.unmodifiableMap(new TreeMap<>(tally.unsupported()));
    }

    /** The PDUs that this federate has sent. */
    public long sent() {
        return of(Tally.Kind.SENT);
    }

    /** The PDUs that have arrived and been understood. */
    public long read() {
        return of(Tally.Kind.READ);
    }

    /** The PDUs whose type, or whose kind of entity or descriptor, is not carried. The keys are PDU types, in ascending order. */
    public Map<Integer, Long> unsupported() {
        return unsupported;
    }

    /** The PDUs that were cut short or corrupt. The rest of such a datagram counts as one. */
    public long malformed() {
        return of(Tally.Kind.MALFORMED);
    }

    /** The PDUs that had another exercise's identifier. */
    public long ofOtherExercises() {
        return of(Tally.Kind.OF_OTHER_EXERCISES);
    }

    /** The Entity State PDUs of new entities that were left out, because the setting {@code entities} allowed no more. */
    public long beyondLimit() {
        return of(Tally.Kind.BEYOND_LIMIT);
    }

    private long of(Tally.Kind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    @Override
    public String toString() {
        return "DisCounts[sent=%s, read=%s, unsupported=%s, malformed=%s, ofOtherExercises=%s, beyondLimit=%s]"
                .formatted(sent(), read(), unsupported, malformed(), ofOtherExercises(), beyondLimit());
    }
}
