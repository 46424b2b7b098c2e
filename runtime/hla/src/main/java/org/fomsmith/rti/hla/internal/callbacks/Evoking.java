package org.fomsmith.rti.hla.internal.callbacks;

import java.time.Duration;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.jspecify.annotations.Nullable;

/** How an RTI is made to give its callbacks. */
public interface Evoking {
    /** The longest that one poll goes on taking callbacks, however many keep arriving. */
    Duration LONGEST_POLL = Duration.ofMillis(100);

    /** Waits for a callback, and may take it. */
    void await(Duration longest) throws Refusal;

    /** Takes the callbacks that are waiting. The repair declares again whatever the RTI has lost. */
    void evoke(Service<?> repair) throws Refusal;

    /** Why the connection is of no more use, where the RTI does not say that through a callback. */
    default @Nullable String fault() {
        return null;
    }

    /** Delivers at most one callback, and does not wait. */
    default void evokeOne() throws Refusal {
        await(Duration.ZERO);
    }
}
