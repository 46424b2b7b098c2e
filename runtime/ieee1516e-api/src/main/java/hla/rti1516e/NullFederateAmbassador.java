package hla.rti1516e;

public class NullFederateAmbassador implements FederateAmbassador {
    @Override
    public void objectInstanceNameReservationSucceeded(String name) {}

    @Override
    public void objectInstanceNameReservationFailed(String name) {}

    @Override
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {}

    @Override
    public void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer) {}

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {}

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReflectInfo info) {}

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReflectInfo info) {}

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {}

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReceiveInfo info) {}

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReceiveInfo info) {}

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object, byte[] tag, OrderType sent, SupplementalRemoveInfo info) {}

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalRemoveInfo info) {}

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalRemoveInfo info) {}

    @Override
    public void provideAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void requestAttributeOwnershipRelease(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void requestAttributeOwnershipAssumption(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {}

    @Override
    public void connectionLost(String fault) {}

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {}

    @Override
    public void federationSynchronized(String label, FederateHandleSet failed) {}

    @Override
    public void timeRegulationEnabled(LogicalTime<?, ?> time) {}

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {}

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> time) {}

    @Override
    public void attributesInScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void attributesOutOfScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(
            ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void synchronizationPointRegistrationFailed(String label, SynchronizationPointFailureReason reason) {}

    @Override
    public void initiateFederateSave(String label) {}

    @Override
    public void initiateFederateSave(String label, LogicalTime<?, ?> time) {}

    @Override
    public void initiateFederateRestore(String label, String federateName, FederateHandle federate) {}

    @Override
    public void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void informAttributeOwnership(
            ObjectInstanceHandle object, AttributeHandle attribute, FederateHandle owner) {}

    @Override
    public void attributeIsNotOwned(ObjectInstanceHandle object, AttributeHandle attribute) {}

    @Override
    public void attributeIsOwnedByRTI(ObjectInstanceHandle object, AttributeHandle attribute) {}

    @Override
    public void federationSaved() {}

    @Override
    public void federationNotSaved(SaveFailureReason reason) {}

    @Override
    public void requestFederationRestoreSucceeded(String label) {}

    @Override
    public void requestFederationRestoreFailed(String label) {}

    @Override
    public void federationRestoreBegun() {}

    @Override
    public void federationRestored() {}

    @Override
    public void federationNotRestored(RestoreFailureReason reason) {}
}
