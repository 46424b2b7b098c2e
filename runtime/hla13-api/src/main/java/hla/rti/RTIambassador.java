package hla.rti;

import java.net.URL;

public interface RTIambassador {
    void createFederationExecution(String name, URL fed) throws RTIexception;

    void destroyFederationExecution(String name) throws RTIexception;

    int joinFederationExecution(String federateType, String federation, FederateAmbassador federate)
            throws RTIexception;

    void resignFederationExecution(int action) throws RTIexception;

    void registerFederationSynchronizationPoint(String label, byte[] tag) throws RTIexception;

    void registerFederationSynchronizationPoint(String label, byte[] tag, FederateHandleSet members)
            throws RTIexception;

    void synchronizationPointAchieved(String label) throws RTIexception;

    void requestFederationSave(String label) throws RTIexception;

    void federateSaveBegun() throws RTIexception;

    void federateSaveComplete() throws RTIexception;

    void federateSaveNotComplete() throws RTIexception;

    void requestFederationRestore(String label) throws RTIexception;

    void federateRestoreComplete() throws RTIexception;

    void federateRestoreNotComplete() throws RTIexception;

    void publishObjectClass(int type, AttributeHandleSet attributes) throws RTIexception;

    void unpublishObjectClass(int type) throws RTIexception;

    void publishInteractionClass(int type) throws RTIexception;

    void unpublishInteractionClass(int type) throws RTIexception;

    void subscribeObjectClassAttributes(int type, AttributeHandleSet attributes) throws RTIexception;

    void unsubscribeObjectClass(int type) throws RTIexception;

    void subscribeInteractionClass(int type) throws RTIexception;

    void unsubscribeInteractionClass(int type) throws RTIexception;

    int registerObjectInstance(int type) throws RTIexception;

    int registerObjectInstance(int type, String name) throws RTIexception;

    void updateAttributeValues(int object, SuppliedAttributes values, byte[] tag) throws RTIexception;

    EventRetractionHandle updateAttributeValues(int object, SuppliedAttributes values, byte[] tag, LogicalTime time)
            throws RTIexception;

    void sendInteraction(int type, SuppliedParameters values, byte[] tag) throws RTIexception;

    EventRetractionHandle sendInteraction(int type, SuppliedParameters values, byte[] tag, LogicalTime time)
            throws RTIexception;

    void deleteObjectInstance(int object, byte[] tag) throws RTIexception;

    EventRetractionHandle deleteObjectInstance(int object, byte[] tag, LogicalTime time) throws RTIexception;

    void localDeleteObjectInstance(int object) throws RTIexception;

    void requestObjectAttributeValueUpdate(int object, AttributeHandleSet attributes) throws RTIexception;

    void requestClassAttributeValueUpdate(int type, AttributeHandleSet attributes) throws RTIexception;

    void unconditionalAttributeOwnershipDivestiture(int object, AttributeHandleSet attributes) throws RTIexception;

    void negotiatedAttributeOwnershipDivestiture(int object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void attributeOwnershipAcquisition(int object, AttributeHandleSet attributes, byte[] tag) throws RTIexception;

    void attributeOwnershipAcquisitionIfAvailable(int object, AttributeHandleSet attributes) throws RTIexception;

    AttributeHandleSet attributeOwnershipReleaseResponse(int object, AttributeHandleSet attributes) throws RTIexception;

    void cancelNegotiatedAttributeOwnershipDivestiture(int object, AttributeHandleSet attributes) throws RTIexception;

    void cancelAttributeOwnershipAcquisition(int object, AttributeHandleSet attributes) throws RTIexception;

    void queryAttributeOwnership(int object, int attribute) throws RTIexception;

    void enableTimeRegulation(LogicalTime time, LogicalTimeInterval lookahead) throws RTIexception;

    void disableTimeRegulation() throws RTIexception;

    void enableTimeConstrained() throws RTIexception;

    void enableAsynchronousDelivery() throws RTIexception;

    void timeAdvanceRequest(LogicalTime time) throws RTIexception;

    void timeAdvanceRequestAvailable(LogicalTime time) throws RTIexception;

    void nextEventRequest(LogicalTime time) throws RTIexception;

    void nextEventRequestAvailable(LogicalTime time) throws RTIexception;

    LogicalTime queryLBTS() throws RTIexception;

    LogicalTime queryFederateTime() throws RTIexception;

    LogicalTimeInterval queryLookahead() throws RTIexception;

    Region createRegion(int space, int extents) throws RTIexception;

    void notifyOfRegionModification(Region region) throws RTIexception;

    void deleteRegion(Region region) throws RTIexception;

    int registerObjectInstanceWithRegion(int type, int[] attributes, Region[] regions) throws RTIexception;

    int registerObjectInstanceWithRegion(int type, String name, int[] attributes, Region[] regions) throws RTIexception;

    void subscribeObjectClassAttributesWithRegion(int type, Region region, AttributeHandleSet attributes)
            throws RTIexception;

    void unsubscribeObjectClassWithRegion(int type, Region region) throws RTIexception;

    void subscribeInteractionClassWithRegion(int type, Region region) throws RTIexception;

    void unsubscribeInteractionClassWithRegion(int type, Region region) throws RTIexception;

    void sendInteractionWithRegion(int type, SuppliedParameters values, byte[] tag, Region region) throws RTIexception;

    EventRetractionHandle sendInteractionWithRegion(
            int type, SuppliedParameters values, byte[] tag, Region region, LogicalTime time) throws RTIexception;

    int getObjectClassHandle(String name) throws RTIexception;

    String getObjectClassName(int type) throws RTIexception;

    int getAttributeHandle(String name, int type) throws RTIexception;

    int getInteractionClassHandle(String name) throws RTIexception;

    String getInteractionClassName(int type) throws RTIexception;

    int getParameterHandle(String name, int type) throws RTIexception;

    String getObjectInstanceName(int object) throws RTIexception;

    String getRoutingSpaceName(int space) throws RTIexception;

    int getDimensionHandle(String name, int space) throws RTIexception;

    int getAttributeRoutingSpaceHandle(int attribute, int type) throws RTIexception;

    int getInteractionRoutingSpaceHandle(int type) throws RTIexception;

    void enableAttributeScopeAdvisorySwitch() throws RTIexception;
}
