package org.fomsmith.rti.hla.internal.connect;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.rti.ResignAction;

/** Joins and leaves as the standard says. */
record StandardJoining(Api api) implements Joining {
    @Override
    public void setAutomaticResign(ResignAction action) throws Refusal {
        api.federation().setAutomaticResign(action);
    }

    @Override
    public void disconnect() throws Refusal {
        api.federation().disconnect();
    }
}
