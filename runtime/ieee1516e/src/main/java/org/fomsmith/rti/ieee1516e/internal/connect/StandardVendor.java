package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.RTIambassador;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Evoking;
import org.fomsmith.rti.ieee1516e.internal.callbacks.StandardEvoking;

/** An RTI that needs nothing but what the standard says. */
record StandardVendor(RTIambassador rti) implements Vendor {
    @Override
    public Joining joining() {
        return new StandardJoining(rti);
    }

    @Override
    public Evoking evoking() {
        return new StandardEvoking(rti);
    }
}
