package org.fomsmith.rti.hla13.internal;

import hla.rti.AttributeHandleSet;
import hla.rti.EventRetractionHandle;
import hla.rti.LogicalTime;
import hla.rti.ReceivedInteraction;
import hla.rti.ReflectedAttributes;
import hla.rti.jlc.NullFederateAmbassador;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.SavePort;

/** Passes the callbacks of HLA 1.3 on in the form of the shared binding. They name no senders. */
final class Hla13Callbacks extends NullFederateAmbassador {
    /** HLA 1.3 gives no reason. */
    private static final String FAILURE = "FEDERATE_REPORTED_FAILURE, or a fault of its own";

    private final Callbacks callbacks;
    private final OwnershipCalls transfers;

    Hla13Callbacks(Callbacks callbacks, OwnershipCalls transfers) {
        this.callbacks = callbacks;
        this.transfers = transfers;
    }

    @Override
    public void discoverObjectInstance(int object, int type, String name) {
        callbacks.discover(object, type, name, null);
    }

    @Override
    public void reflectAttributeValues(int object, ReflectedAttributes values, byte[] tag) {
        callbacks.reflect(object, Handles.valuesOf(values), TextTags.received(tag), null, null);
    }

    @Override
    public void reflectAttributeValues(
            int object, ReflectedAttributes values, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {
        callbacks.reflect(object, Handles.valuesOf(values), TextTags.received(tag), TimeCalls.secondsOf(time), null);
    }

    @Override
    public void receiveInteraction(int type, ReceivedInteraction values, byte[] tag) {
        callbacks.receive(type, Handles.valuesOf(values), TextTags.received(tag), null, null);
    }

    @Override
    public void receiveInteraction(
            int type, ReceivedInteraction values, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {
        callbacks.receive(type, Handles.valuesOf(values), TextTags.received(tag), TimeCalls.secondsOf(time), null);
    }

    @Override
    public void removeObjectInstance(int object, byte[] tag) {
        transfers.forget(object);
        callbacks.remove(object, TextTags.received(tag), null, null);
    }

    @Override
    public void removeObjectInstance(int object, byte[] tag, LogicalTime time, EventRetractionHandle retraction) {
        transfers.forget(object);
        callbacks.remove(object, TextTags.received(tag), TimeCalls.secondsOf(time), null);
    }

    @Override
    public void provideAttributeValueUpdate(int object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.UPDATE_REQUESTED, object, Handles.setOf(attributes), null);
    }

    @Override
    public void requestAttributeOwnershipRelease(int object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.RELEASE_REQUESTED, object, Handles.setOf(attributes), tag);
    }

    @Override
    public void attributeOwnershipAcquisitionNotification(int object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.ACQUIRED, object, Handles.setOf(attributes), null);
    }

    @Override
    public void requestAttributeOwnershipAssumption(int object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.OFFERED, object, Handles.setOf(attributes), tag);
    }

    @Override
    public void attributeOwnershipDivestitureNotification(int object, AttributeHandleSet attributes) {
        transfers.noteGone(object, Handles.setOf(attributes));
        callbacks.notice(Callback.Notice.Kind.TAKER_FOUND, object, Handles.setOf(attributes), null);
    }

    @Override
    public void attributeOwnershipUnavailable(int object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.DENIED, object, Handles.setOf(attributes), null);
    }

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(int object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.CANCELLED, object, Handles.setOf(attributes), null);
    }

    @Override
    public void informAttributeOwnership(int object, int attribute, int owner) {
        callbacks.tellOwner(object, attribute, owner, false);
    }

    @Override
    public void attributeIsNotOwned(int object, int attribute) {
        callbacks.tellOwner(object, attribute, null, false);
    }

    @Override
    public void attributeOwnedByRTI(int object, int attribute) {
        callbacks.tellOwner(object, attribute, null, true);
    }

    @Override
    public void attributesInScope(int object, AttributeHandleSet attributes) {
        callbacks.changeScope(object, Handles.setOf(attributes), true);
    }

    @Override
    public void attributesOutOfScope(int object, AttributeHandleSet attributes) {
        callbacks.changeScope(object, Handles.setOf(attributes), false);
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime time) {
        callbacks.enableTime(TimeCalls.secondsOf(time));
    }

    @Override
    public void timeRegulationEnabled(LogicalTime time) {
        callbacks.enableTime(TimeCalls.secondsOf(time));
    }

    @Override
    public void timeAdvanceGrant(LogicalTime time) {
        callbacks.grant(TimeCalls.secondsOf(time));
    }

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {
        callbacks.tellOfPoint(new Callback.Announced(label));
    }

    @Override
    public void federationSynchronized(String label) {
        callbacks.tellOfPoint(new Callback.Synchronized(label));
    }

    @Override
    public void synchronizationPointRegistrationFailed(String label) {
        callbacks.tellOfPoint(new Callback.NotRegistered(label));
    }

    @Override
    public void initiateFederateSave(String label) {
        callbacks.instruct(SavePort.Kind.SAVE_NOW, label, null);
    }

    @Override
    public void initiateFederateRestore(String label, int federate) {
        callbacks.instruct(SavePort.Kind.RESTORE_NOW, label, null);
    }

    @Override
    public void federationSaved() {
        callbacks.endSave(SavePort.Kind.SAVED, "");
    }

    @Override
    public void federationNotSaved() {
        callbacks.endSave(SavePort.Kind.NOT_SAVED, FAILURE);
    }

    @Override
    public void requestFederationRestoreSucceeded(String label) {
        callbacks.answerRestoreRequest(label, true);
    }

    @Override
    public void requestFederationRestoreFailed(String label, String reason) {
        callbacks.answerRestoreRequest(label, false);
    }

    @Override
    public void federationRestoreBegun() {
        callbacks.beginRestore();
    }

    @Override
    public void federationRestored() {
        callbacks.endSave(SavePort.Kind.RESTORED, "");
    }

    @Override
    public void federationNotRestored() {
        callbacks.endSave(SavePort.Kind.NOT_RESTORED, FAILURE);
    }
}
