package hla.rti1516e;

public interface FederateAmbassador {
    void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag);

    void confirmAttributeOwnershipAcquisitionCancellation(ObjectInstanceHandle object, AttributeHandleSet attributes);

    void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes);

    void requestAttributeOwnershipRelease(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag);

    void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes);

    void requestAttributeOwnershipAssumption(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag);

    void objectInstanceNameReservationSucceeded(String name);

    void objectInstanceNameReservationFailed(String name);

    void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name);

    void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer);

    void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info);

    void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReflectInfo info);

    void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReflectInfo info);

    void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info);

    void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReceiveInfo info);

    void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReceiveInfo info);

    void removeObjectInstance(ObjectInstanceHandle object, byte[] tag, OrderType sent, SupplementalRemoveInfo info);

    void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalRemoveInfo info);

    void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalRemoveInfo info);

    void provideAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag);

    void connectionLost(String fault);

    void announceSynchronizationPoint(String label, byte[] tag);

    void federationSynchronized(String label, FederateHandleSet failed);

    void timeRegulationEnabled(LogicalTime<?, ?> time);

    void timeConstrainedEnabled(LogicalTime<?, ?> time);

    void timeAdvanceGrant(LogicalTime<?, ?> time);

    void attributesInScope(ObjectInstanceHandle object, AttributeHandleSet attributes);

    void attributesOutOfScope(ObjectInstanceHandle object, AttributeHandleSet attributes);

    void synchronizationPointRegistrationFailed(String label, SynchronizationPointFailureReason reason);

    void initiateFederateSave(String label);

    void initiateFederateSave(String label, LogicalTime<?, ?> time);

    void initiateFederateRestore(String label, String federateName, FederateHandle federate);

    void informAttributeOwnership(ObjectInstanceHandle object, AttributeHandle attribute, FederateHandle owner);

    void attributeIsNotOwned(ObjectInstanceHandle object, AttributeHandle attribute);

    void attributeIsOwnedByRTI(ObjectInstanceHandle object, AttributeHandle attribute);

    void federationSaved();

    void federationNotSaved(SaveFailureReason reason);

    void requestFederationRestoreSucceeded(String label);

    void requestFederationRestoreFailed(String label);

    void federationRestoreBegun();

    void federationRestored();

    void federationNotRestored(RestoreFailureReason reason);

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
