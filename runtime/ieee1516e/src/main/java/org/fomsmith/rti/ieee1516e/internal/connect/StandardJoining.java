package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;

/** Joins and leaves as the standard says. */
record StandardJoining(RTIambassador rti) implements Joining {
    @Override
    public void setAutomaticResign(hla.rti1516e.ResignAction action) throws RTIexception {
        rti.setAutomaticResignDirective(action);
    }

    @Override
    public void disconnect() throws RTIexception {
        rti.disconnect();
    }
}
