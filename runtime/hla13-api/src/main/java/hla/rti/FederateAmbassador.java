package hla.rti;

public interface FederateAmbassador {
    void discoverObjectInstance(int object, int type, String name);

    void reflectAttributeValues(int object, ReflectedAttributes values, byte[] tag);

    void reflectAttributeValues(
            int object, ReflectedAttributes values, byte[] tag, LogicalTime time, EventRetractionHandle retraction);

    void receiveInteraction(int type, ReceivedInteraction values, byte[] tag);

    void receiveInteraction(
            int type, ReceivedInteraction values, byte[] tag, LogicalTime time, EventRetractionHandle retraction);

    void removeObjectInstance(int object, byte[] tag);

    void removeObjectInstance(int object, byte[] tag, LogicalTime time, EventRetractionHandle retraction);

    void provideAttributeValueUpdate(int object, AttributeHandleSet attributes);

    void requestAttributeOwnershipRelease(int object, AttributeHandleSet attributes, byte[] tag);

    void attributeOwnershipAcquisitionNotification(int object, AttributeHandleSet attributes);

    void requestAttributeOwnershipAssumption(int object, AttributeHandleSet attributes, byte[] tag);

    void attributeOwnershipDivestitureNotification(int object, AttributeHandleSet attributes);

    void attributeOwnershipUnavailable(int object, AttributeHandleSet attributes);

    void confirmAttributeOwnershipAcquisitionCancellation(int object, AttributeHandleSet attributes);

    void informAttributeOwnership(int object, int attribute, int owner);

    void attributeIsNotOwned(int object, int attribute);

    void attributeOwnedByRTI(int object, int attribute);

    void attributesInScope(int object, AttributeHandleSet attributes);

    void attributesOutOfScope(int object, AttributeHandleSet attributes);

    void timeConstrainedEnabled(LogicalTime time);

    void timeRegulationEnabled(LogicalTime time);

    void timeAdvanceGrant(LogicalTime time);

    void announceSynchronizationPoint(String label, byte[] tag);

    void federationSynchronized(String label);

    void synchronizationPointRegistrationFailed(String label);

    void initiateFederateSave(String label);

    void initiateFederateRestore(String label, int federate);

    void federationSaved();

    void federationNotSaved();

    void requestFederationRestoreSucceeded(String label);

    void requestFederationRestoreFailed(String label, String reason);

    void federationRestoreBegun();

    void federationRestored();

    void federationNotRestored();
}
