package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Evoking;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;
import org.fomsmith.rti.ieee1516e.internal.callbacks.StandardEvoking;
import org.fomsmith.runtime.internal.port.Backlog;
import org.jspecify.annotations.Nullable;

/** Evokes only when Portico's queue has something, and waits on that queue. */
record PorticoEvoking(RTIambassador rti, PorticoQueue queue, boolean inOneJvm) implements Evoking {
    @Override
    public void await(Duration longest) {
        queue.await(longest);
    }

    /** Messages are filtered as they are evoked, so a repair before each one keeps a newcomer from costing any. */
    @Override
    public void evoke(Service<?> repair) throws RTIexception {
        if (queue.isEmpty()) {
            return;
        }
        if (inOneJvm) {
            new StandardEvoking(rti).evoke(repair);
            return;
        }
        long deadline = System.nanoTime() + LONGEST_POLL.toNanos();
        do {
            repair.call();
        } while (rti.evokeCallback(0) && queue.mayHaveMore() && System.nanoTime() - deadline < 0);
    }

    @Override
    public @Nullable String fault() {
        return queue.hasOverflowed() ? Backlog.overflow(Backlog.LIMIT_BYTES) : null;
    }
}
