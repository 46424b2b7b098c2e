package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;

/** Transfers of ownership through the RTI's own services. */
public record StandardTransfers(RTIambassador rti) implements Transfers {
    @Override
    public void acquire(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.attributeOwnershipAcquisition(object, attributes, new byte[0]);
    }

    @Override
    public void cancelAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.cancelAttributeOwnershipAcquisition(object, attributes);
    }

    @Override
    public void divest(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.unconditionalAttributeOwnershipDivestiture(object, attributes);
    }
}
