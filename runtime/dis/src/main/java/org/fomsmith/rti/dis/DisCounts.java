package org.fomsmith.rti.dis;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The PDUs of one federate. Each that has arrived from another is in one of these counts.
 *
 * @param unsupported by the number of the PDU's type: those of other types, and those whose kind of entity or descriptor is not carried
 * @param malformed cut or corrupt ones. The rest of such a datagram counts as one
 * @param beyondLimit the states of new entities that came while the most remote entities were known
 * @since 1.1
 */
public record DisCounts(
        long sent, long read, Map<Integer, Long> unsupported, long malformed, long ofOtherExercises, long beyondLimit) {
    /** Keeps a sorted copy of the map. */
    public DisCounts {
        unsupported = Collections.unmodifiableMap(new TreeMap<>(unsupported));
    }
}
