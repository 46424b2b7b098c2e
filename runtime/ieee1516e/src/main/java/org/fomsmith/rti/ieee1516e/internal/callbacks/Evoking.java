package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How an RTI is made to give its callbacks. */
public interface Evoking {
    /** The longest that one poll goes on taking callbacks, however many keep arriving. */
    Duration LONGEST_POLL = Duration.ofMillis(100);

    /** Waits for a callback, and may take it. */
    void await(Duration longest) throws RTIexception;

    /** Takes the callbacks that are waiting. The repair declares again whatever the RTI has lost. */
    void evoke(Service<?> repair) throws RTIexception;

    /** Why the connection is of no more use, where the RTI does not say that through a callback. */
    default @Nullable String fault() {
        return null;
    }
}
