package org.fomsmith.rti.hla.internal.portico;

import java.time.Duration;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.callbacks.Evoking;
import org.fomsmith.rti.hla.internal.callbacks.StandardEvoking;
import org.fomsmith.runtime.internal.port.Backlog;
import org.jspecify.annotations.Nullable;

/** Evokes only when Portico's queue has something, and waits on that queue. */
record PorticoEvoking(Api api, PorticoQueue queue, boolean inOneJvm) implements Evoking {
    @Override
    public void await(Duration longest) {
        queue.await(longest);
    }

    /** Messages are filtered as they are evoked, so a repair before each one keeps a newcomer from costing any. */
    @Override
    public void evoke(Service<?> repair) throws Refusal {
        if (queue.isEmpty()) {
            return;
        }
        if (inOneJvm) {
            new StandardEvoking(api).evoke(repair);
            return;
        }
        long deadline = System.nanoTime() + LONGEST_POLL.toNanos();
        do {
            repair.call();
        } while (api.federation().evokeNext(0) && queue.mayHaveMore() && System.nanoTime() - deadline < 0);
    }

    @Override
    public @Nullable String fault() {
        return queue.hasOverflowed() ? Backlog.overflow(Backlog.LIMIT_BYTES) : null;
    }

    @Override
    public void evokeOne() throws Refusal {
        if (!queue.isEmpty()) {
            api.federation().evokeNext(0);
        }
    }
}
