package hla.rti1516e;

import hla.rti1516e.exceptions.RTIexception;
import java.net.URL;

/** Each service declares the common superclass of its exceptions, which makes no difference to compiled callers. */
public interface RTIambassador {
    void connect(FederateAmbassador callbacks, CallbackModel model) throws RTIexception;

    void connect(FederateAmbassador callbacks, CallbackModel model, String localSettings) throws RTIexception;

    void disconnect() throws RTIexception;

    void createFederationExecution(String federation, URL[] modules) throws RTIexception;

    void destroyFederationExecution(String federation) throws RTIexception;

    FederateHandle joinFederationExecution(String name, String type, String federation) throws RTIexception;

    FederateHandle joinFederationExecution(String name, String type, String federation, URL[] modules)
            throws RTIexception;

    void resignFederationExecution(ResignAction action) throws RTIexception;

    void publishObjectClassAttributes(ObjectClassHandle type, AttributeHandleSet attributes) throws RTIexception;

    void unpublishObjectClassAttributes(ObjectClassHandle type, AttributeHandleSet attributes) throws RTIexception;

    void unpublishObjectClass(ObjectClassHandle type) throws RTIexception;

    void subscribeObjectClassAttributes(ObjectClassHandle type, AttributeHandleSet attributes) throws RTIexception;

    void unsubscribeObjectClassAttributes(ObjectClassHandle type, AttributeHandleSet attributes) throws RTIexception;

    void unsubscribeObjectClass(ObjectClassHandle type) throws RTIexception;

    void publishInteractionClass(InteractionClassHandle type) throws RTIexception;

    void unpublishInteractionClass(InteractionClassHandle type) throws RTIexception;

    void subscribeInteractionClass(InteractionClassHandle type) throws RTIexception;

    void unsubscribeInteractionClass(InteractionClassHandle type) throws RTIexception;

    void reserveObjectInstanceName(String name) throws RTIexception;

    void releaseObjectInstanceName(String name) throws RTIexception;

    ObjectInstanceHandle registerObjectInstance(ObjectClassHandle type) throws RTIexception;

    ObjectInstanceHandle registerObjectInstance(ObjectClassHandle type, String name) throws RTIexception;

    void updateAttributeValues(ObjectInstanceHandle object, AttributeHandleValueMap values, byte[] tag)
            throws RTIexception;

    void deleteObjectInstance(ObjectInstanceHandle object, byte[] tag) throws RTIexception;

    void localDeleteObjectInstance(ObjectInstanceHandle object) throws RTIexception;

    void sendInteraction(InteractionClassHandle type, ParameterHandleValueMap values, byte[] tag) throws RTIexception;

    boolean evokeCallback(double minSeconds) throws RTIexception;

    boolean evokeMultipleCallbacks(double minSeconds, double maxSeconds) throws RTIexception;

    void setAutomaticResignDirective(ResignAction action) throws RTIexception;

    FederateHandle getFederateHandle(String name) throws RTIexception;

    String getFederateName(FederateHandle federate) throws RTIexception;

    ObjectClassHandle getObjectClassHandle(String name) throws RTIexception;

    String getObjectClassName(ObjectClassHandle type) throws RTIexception;

    AttributeHandle getAttributeHandle(ObjectClassHandle type, String name) throws RTIexception;

    InteractionClassHandle getInteractionClassHandle(String name) throws RTIexception;

    String getInteractionClassName(InteractionClassHandle type) throws RTIexception;

    ParameterHandle getParameterHandle(InteractionClassHandle type, String name) throws RTIexception;

    ObjectInstanceHandle getObjectInstanceHandle(String name) throws RTIexception;

    String getObjectInstanceName(ObjectInstanceHandle object) throws RTIexception;

    AttributeHandleSetFactory getAttributeHandleSetFactory() throws RTIexception;

    AttributeHandleValueMapFactory getAttributeHandleValueMapFactory() throws RTIexception;

    ParameterHandleValueMapFactory getParameterHandleValueMapFactory() throws RTIexception;

    void requestAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void requestAttributeValueUpdate(ObjectClassHandle type, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void attributeOwnershipAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void attributeOwnershipAcquisitionIfAvailable(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void negotiatedAttributeOwnershipDivestiture(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void cancelNegotiatedAttributeOwnershipDivestiture(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void confirmDivestiture(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception;

    void attributeOwnershipReleaseDenied(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void queryAttributeOwnership(ObjectInstanceHandle object, AttributeHandle attribute) throws RTIexception;

    void cancelAttributeOwnershipAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void unconditionalAttributeOwnershipDivestiture(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void createFederationExecution(String federation, URL[] modules, String timeType) throws RTIexception;

    void registerFederationSynchronizationPoint(String label, byte[] tag) throws RTIexception;

    void registerFederationSynchronizationPoint(String label, byte[] tag, FederateHandleSet members)
            throws RTIexception;

    FederateHandleSetFactory getFederateHandleSetFactory() throws RTIexception;

    void synchronizationPointAchieved(String label) throws RTIexception;

    LogicalTimeFactory<?, ?> getTimeFactory() throws RTIexception;

    void enableTimeRegulation(LogicalTimeInterval<?> lookahead) throws RTIexception;

    void disableTimeRegulation() throws RTIexception;

    void enableTimeConstrained() throws RTIexception;

    void enableAsynchronousDelivery() throws RTIexception;

    void timeAdvanceRequest(LogicalTime<?, ?> time) throws RTIexception;

    void timeAdvanceRequestAvailable(LogicalTime<?, ?> time) throws RTIexception;

    void nextMessageRequest(LogicalTime<?, ?> time) throws RTIexception;

    void nextMessageRequestAvailable(LogicalTime<?, ?> time) throws RTIexception;

    TimeQueryReturn queryGALT() throws RTIexception;

    MessageRetractionReturn updateAttributeValues(
            ObjectInstanceHandle object, AttributeHandleValueMap values, byte[] tag, LogicalTime<?, ?> time)
            throws RTIexception;

    MessageRetractionReturn deleteObjectInstance(ObjectInstanceHandle object, byte[] tag, LogicalTime<?, ?> time)
            throws RTIexception;

    MessageRetractionReturn sendInteraction(
            InteractionClassHandle type, ParameterHandleValueMap values, byte[] tag, LogicalTime<?, ?> time)
            throws RTIexception;

    DimensionHandle getDimensionHandle(String name) throws RTIexception;

    DimensionHandleSet getAvailableDimensionsForClassAttribute(ObjectClassHandle type, AttributeHandle attribute)
            throws RTIexception;

    DimensionHandleSet getAvailableDimensionsForInteractionClass(InteractionClassHandle type) throws RTIexception;

    DimensionHandleSetFactory getDimensionHandleSetFactory() throws RTIexception;

    RegionHandleSetFactory getRegionHandleSetFactory() throws RTIexception;

    AttributeSetRegionSetPairListFactory getAttributeSetRegionSetPairListFactory() throws RTIexception;

    RegionHandle createRegion(DimensionHandleSet dimensions) throws RTIexception;

    void setRangeBounds(RegionHandle region, DimensionHandle dimension, RangeBounds bounds) throws RTIexception;

    void commitRegionModifications(RegionHandleSet regions) throws RTIexception;

    void deleteRegion(RegionHandle region) throws RTIexception;

    void enableAttributeScopeAdvisorySwitch() throws RTIexception;

    ObjectInstanceHandle registerObjectInstanceWithRegions(
            ObjectClassHandle type, AttributeSetRegionSetPairList regions) throws RTIexception;

    ObjectInstanceHandle registerObjectInstanceWithRegions(
            ObjectClassHandle type, AttributeSetRegionSetPairList regions, String name) throws RTIexception;

    void subscribeObjectClassAttributesWithRegions(ObjectClassHandle type, AttributeSetRegionSetPairList regions)
            throws RTIexception;

    void unsubscribeObjectClassAttributesWithRegions(ObjectClassHandle type, AttributeSetRegionSetPairList regions)
            throws RTIexception;

    void subscribeInteractionClassWithRegions(InteractionClassHandle type, RegionHandleSet regions) throws RTIexception;

    void unsubscribeInteractionClassWithRegions(InteractionClassHandle type, RegionHandleSet regions)
            throws RTIexception;

    void sendInteractionWithRegions(
            InteractionClassHandle type, ParameterHandleValueMap values, RegionHandleSet regions, byte[] tag)
            throws RTIexception;

    MessageRetractionReturn sendInteractionWithRegions(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            RegionHandleSet regions,
            byte[] tag,
            LogicalTime<?, ?> time)
            throws RTIexception;

    void federateSaveBegun() throws RTIexception;

    void federateSaveNotComplete() throws RTIexception;

    void federateRestoreNotComplete() throws RTIexception;

    void requestFederationSave(String label) throws RTIexception;

    void federateSaveComplete() throws RTIexception;

    void requestFederationRestore(String label) throws RTIexception;

    void federateRestoreComplete() throws RTIexception;

    ObjectInstanceHandleFactory getObjectInstanceHandleFactory() throws RTIexception;

    AttributeHandleSet attributeOwnershipDivestitureIfWanted(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;
}
