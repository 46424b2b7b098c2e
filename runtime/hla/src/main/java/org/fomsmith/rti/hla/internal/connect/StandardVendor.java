package org.fomsmith.rti.hla.internal.connect;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.callbacks.Evoking;
import org.fomsmith.rti.hla.internal.callbacks.StandardEvoking;

/** An RTI that needs nothing but what the standard says. */
record StandardVendor(Api api) implements Vendor {
    @Override
    public Joining joining() {
        return new StandardJoining(api);
    }

    @Override
    public Evoking evoking() {
        return new StandardEvoking(api);
    }
}
