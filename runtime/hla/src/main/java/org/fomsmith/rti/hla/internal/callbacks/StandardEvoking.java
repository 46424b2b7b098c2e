package org.fomsmith.rti.hla.internal.callbacks;

import java.time.Duration;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.runtime.internal.port.Nanos;

/** Evokes callbacks through the standard's two services. */
public record StandardEvoking(Api api) implements Evoking {
    @Override
    public void await(Duration longest) throws Refusal {
        api.federation().evokeNext(Nanos.toSeconds(longest.toNanos()));
    }

    @Override
    public void evoke(Service<?> repair) throws Refusal {
        api.federation().evokeWaiting(Nanos.toSeconds(LONGEST_POLL.toNanos()));
    }
}
