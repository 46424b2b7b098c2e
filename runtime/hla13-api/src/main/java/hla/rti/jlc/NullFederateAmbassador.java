package hla.rti.jlc;

import hla.rti.AttributeHandleSet;
import hla.rti.EventRetractionHandle;
import hla.rti.FederateAmbassador;
import hla.rti.LogicalTime;
import hla.rti.ReceivedInteraction;
import hla.rti.ReflectedAttributes;

public class NullFederateAmbassador implements FederateAmbassador {
    @Override
    public void discoverObjectInstance(int object, int type, String name) {}

    @Override
    public void reflectAttributeValues(int object, ReflectedAttributes values, byte[] tag) {}

    @Override
    public void reflectAttributeValues(
            int object, ReflectedAttributes values, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {}

    @Override
    public void receiveInteraction(int type, ReceivedInteraction values, byte[] tag) {}

    @Override
    public void receiveInteraction(
            int type, ReceivedInteraction values, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {}

    @Override
    public void removeObjectInstance(int object, byte[] tag) {}

    @Override
    public void removeObjectInstance(int object, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {}

    @Override
    public void provideAttributeValueUpdate(int object, AttributeHandleSet attributes) {}

    @Override
    public void requestAttributeOwnershipRelease(int object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void attributeOwnershipAcquisitionNotification(int object, AttributeHandleSet attributes) {}

    @Override
    public void requestAttributeOwnershipAssumption(int object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void attributeOwnershipDivestitureNotification(int object, AttributeHandleSet attributes) {}

    @Override
    public void attributeOwnershipUnavailable(int object, AttributeHandleSet attributes) {}

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(int object, AttributeHandleSet attributes) {}

    @Override
    public void informAttributeOwnership(int object, int attribute, int owner) {}

    @Override
    public void attributeIsNotOwned(int object, int attribute) {}

    @Override
    public void attributeOwnedByRTI(int object, int attribute) {}

    @Override
    public void attributesInScope(int object, AttributeHandleSet attributes) {}

    @Override
    public void attributesOutOfScope(int object, AttributeHandleSet attributes) {}

    @Override
    public void timeConstrainedEnabled(LogicalTime time) {}

    @Override
    public void timeRegulationEnabled(LogicalTime time) {}

    @Override
    public void timeAdvanceGrant(LogicalTime time) {}

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {}

    @Override
    public void federationSynchronized(String label) {}

    @Override
    public void synchronizationPointRegistrationFailed(String label) {}

    @Override
    public void initiateFederateSave(String label) {}

    @Override
    public void initiateFederateRestore(String label, int federate) {}

    @Override
    public void federationSaved() {}

    @Override
    public void federationNotSaved() {}

    @Override
    public void requestFederationRestoreSucceeded(String label) {}

    @Override
    public void requestFederationRestoreFailed(String label, String reason) {}

    @Override
    public void federationRestoreBegun() {}

    @Override
    public void federationRestored() {}

    @Override
    public void federationNotRestored() {}
}
