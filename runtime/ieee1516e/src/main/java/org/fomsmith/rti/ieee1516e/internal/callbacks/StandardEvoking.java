package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.fomsmith.runtime.internal.port.Nanos;

/** Evokes callbacks through the standard's two services. */
public record StandardEvoking(RTIambassador rti) implements Evoking {
    @Override
    public void await(Duration longest) throws RTIexception {
        rti.evokeCallback(Nanos.toSeconds(longest.toNanos()));
    }

    @Override
    public void evoke(Service<?> repair) throws RTIexception {
        rti.evokeMultipleCallbacks(0, Nanos.toSeconds(LONGEST_POLL.toNanos()));
    }
}
