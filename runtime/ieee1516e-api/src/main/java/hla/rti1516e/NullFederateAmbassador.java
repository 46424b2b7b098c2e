package hla.rti1516e;

public class NullFederateAmbassador implements FederateAmbassador {
    public void objectInstanceNameReservationSucceeded(String name) {}

    public void objectInstanceNameReservationFailed(String name) {}

    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {}

    public void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer) {}

    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {}

    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReflectInfo info) {}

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

    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {}

    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReceiveInfo info) {}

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

    public void removeObjectInstance(
            ObjectInstanceHandle object, byte[] tag, OrderType sent, SupplementalRemoveInfo info) {}

    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalRemoveInfo info) {}

    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalRemoveInfo info) {}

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

    public void connectionLost(String fault) {}

    public void announceSynchronizationPoint(String label, byte[] tag) {}

    public void federationSynchronized(String label, FederateHandleSet failed) {}

    public void timeRegulationEnabled(LogicalTime<?, ?> time) {}

    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {}

    public void timeAdvanceGrant(LogicalTime<?, ?> time) {}

    public void attributesInScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    public void attributesOutOfScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(
            ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    public void synchronizationPointRegistrationFailed(String label, SynchronizationPointFailureReason reason) {}

    public void initiateFederateSave(String label) {}

    public void initiateFederateSave(String label, LogicalTime<?, ?> time) {}

    public void initiateFederateRestore(String label, String federateName, FederateHandle federate) {}

    @Override
    public void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes) {}

    public void informAttributeOwnership(
            ObjectInstanceHandle object, AttributeHandle attribute, FederateHandle owner) {}

    public void attributeIsNotOwned(ObjectInstanceHandle object, AttributeHandle attribute) {}

    public void attributeIsOwnedByRTI(ObjectInstanceHandle object, AttributeHandle attribute) {}
}
