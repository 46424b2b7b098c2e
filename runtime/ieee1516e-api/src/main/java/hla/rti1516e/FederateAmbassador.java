package hla.rti1516e;

import hla.rti1516e.exceptions.RTIexception;

public interface FederateAmbassador {
    void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception;

    void confirmAttributeOwnershipAcquisitionCancellation(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void requestAttributeOwnershipRelease(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void requestAttributeOwnershipAssumption(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    interface SupplementalReflectInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }

    interface SupplementalReceiveInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }

    interface SupplementalRemoveInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }
}
