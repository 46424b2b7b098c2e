package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.AttributeDivestitureWasNotRequested;
import hla.rti1516e.exceptions.NoAcquisitionPending;
import hla.rti1516e.exceptions.RTIexception;
import java.util.HashSet;
import java.util.Set;

/** Transfers of ownership through the RTI's own services. */
public record StandardTransfers(RTIambassador rti) implements Transfers {
    @Override
    public void acquire(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception {
        rti.attributeOwnershipAcquisition(object, attributes, tag);
    }

    @Override
    public void cancelAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.cancelAttributeOwnershipAcquisition(object, attributes);
    }

    @Override
    public void divest(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.unconditionalAttributeOwnershipDivestiture(object, attributes);
    }

    @Override
    public void acquireIfAvailable(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.attributeOwnershipAcquisitionIfAvailable(object, attributes);
    }

    @Override
    public void offer(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception {
        rti.negotiatedAttributeOwnershipDivestiture(object, attributes, tag);
    }

    @Override
    public void cancelOffer(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.cancelNegotiatedAttributeOwnershipDivestiture(object, attributes);
    }

    /** A refusal is for the whole set, so each attribute is then tried alone. */
    @Override
    public Set<AttributeHandle> confirmOffer(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception {
        try {
            rti.confirmDivestiture(object, attributes, tag);
            return attributes;
        } catch (NoAcquisitionPending | AttributeDivestitureWasNotRequested takerHasGone) {
            Set<AttributeHandle> taken = new HashSet<>();
            for (AttributeHandle attribute : attributes.size() > 1 ? attributes : Set.<AttributeHandle>of()) {
                AttributeHandleSet one = rti.getAttributeHandleSetFactory().create();
                one.add(attribute);
                taken.addAll(confirmOffer(object, one, tag));
            }
            return taken;
        }
    }

    @Override
    public void denyRelease(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception {
        rti.attributeOwnershipReleaseDenied(object, attributes);
    }

    @Override
    public Set<AttributeHandle> divestIfWanted(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception {
        return rti.attributeOwnershipDivestitureIfWanted(object, attributes);
    }
}
