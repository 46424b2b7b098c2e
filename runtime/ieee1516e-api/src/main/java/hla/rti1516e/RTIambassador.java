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

    String getFederateName(FederateHandle federate) throws RTIexception;

    ObjectClassHandle getObjectClassHandle(String name) throws RTIexception;

    String getObjectClassName(ObjectClassHandle type) throws RTIexception;

    AttributeHandle getAttributeHandle(ObjectClassHandle type, String name) throws RTIexception;

    InteractionClassHandle getInteractionClassHandle(String name) throws RTIexception;

    String getInteractionClassName(InteractionClassHandle type) throws RTIexception;

    ParameterHandle getParameterHandle(InteractionClassHandle type, String name) throws RTIexception;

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

    void cancelAttributeOwnershipAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;

    void unconditionalAttributeOwnershipDivestiture(ObjectInstanceHandle object, AttributeHandleSet attributes)
            throws RTIexception;
}
