package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.FederateHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RestoreFailureReason;
import hla.rti1516e.SaveFailureReason;
import hla.rti1516e.SynchronizationPointFailureReason;
import java.util.Objects;
import java.util.Optional;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.SavePort;
import org.jspecify.annotations.Nullable;

/** Passes the standard's callbacks on in the form of the shared binding. */
final class StandardCallbacks extends Overloads {
    private final Callbacks callbacks;

    StandardCallbacks(Callbacks callbacks) {
        this.callbacks = callbacks;
    }

    @Override
    void discover(ObjectInstanceHandle object, ObjectClassHandle type, String name, @Nullable FederateHandle producer) {
        callbacks.discover(object, type, name, producer);
    }

    @Override
    void reflect(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReflectInfo info) {
        callbacks.reflect(
                object,
                values,
                tag,
                TimeCalls.numberOf(time),
                info != null && callbacks.namesSender(info.hasProducingFederate())
                        ? info.getProducingFederate()
                        : null);
    }

    @Override
    void receive(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReceiveInfo info) {
        callbacks.receive(
                type,
                values,
                tag,
                TimeCalls.numberOf(time),
                info != null && callbacks.namesSender(info.hasProducingFederate())
                        ? info.getProducingFederate()
                        : null);
    }

    @Override
    void remove(
            ObjectInstanceHandle object,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalRemoveInfo info) {
        callbacks.remove(
                object,
                tag,
                TimeCalls.numberOf(time),
                info != null && callbacks.namesSender(info.hasProducingFederate())
                        ? info.getProducingFederate()
                        : null);
    }

    @Override
    public void objectInstanceNameReservationSucceeded(String name) {
        callbacks.answerReservation(name, true);
    }

    @Override
    public void objectInstanceNameReservationFailed(String name) {
        callbacks.answerReservation(name, false);
    }

    @Override
    public void provideAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.UPDATE_REQUESTED, object, attributes, null);
    }

    @Override
    public void requestAttributeOwnershipRelease(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.RELEASE_REQUESTED, object, attributes, tag);
    }

    @Override
    public void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.ACQUIRED, object, attributes, tag);
    }

    @Override
    public void requestAttributeOwnershipAssumption(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        callbacks.notice(Callback.Notice.Kind.OFFERED, object, attributes, tag);
    }

    @Override
    public void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.TAKER_FOUND, object, attributes, null);
    }

    @Override
    public void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.DENIED, object, attributes, null);
    }

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(
            ObjectInstanceHandle object, AttributeHandleSet attributes) {
        callbacks.notice(Callback.Notice.Kind.CANCELLED, object, attributes, null);
    }

    @Override
    public void informAttributeOwnership(ObjectInstanceHandle object, AttributeHandle attribute, FederateHandle owner) {
        callbacks.tellOwner(object, attribute, owner, false);
    }

    @Override
    public void attributeIsNotOwned(ObjectInstanceHandle object, AttributeHandle attribute) {
        callbacks.tellOwner(object, attribute, null, false);
    }

    @Override
    public void attributeIsOwnedByRTI(ObjectInstanceHandle object, AttributeHandle attribute) {
        callbacks.tellOwner(object, attribute, null, true);
    }

    @Override
    public void attributesInScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        callbacks.changeScope(object, attributes, true);
    }

    @Override
    public void attributesOutOfScope(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        callbacks.changeScope(object, attributes, false);
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {
        Optional.ofNullable(TimeCalls.numberOf(time)).ifPresent(callbacks::enableTime);
    }

    @Override
    public void timeRegulationEnabled(LogicalTime<?, ?> time) {
        timeConstrainedEnabled(time);
    }

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> time) {
        Optional.ofNullable(TimeCalls.numberOf(time)).ifPresent(callbacks::grant);
    }

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {
        callbacks.tellOfPoint(new Callback.Announced(label));
    }

    @Override
    public void federationSynchronized(String label, FederateHandleSet failed) {
        callbacks.tellOfPoint(new Callback.Synchronized(label));
    }

    @Override
    public void synchronizationPointRegistrationFailed(String label, SynchronizationPointFailureReason reason) {
        callbacks.tellOfPoint(new Callback.NotRegistered(label));
    }

    @Override
    public void initiateFederateSave(String label) {
        callbacks.instruct(SavePort.Kind.SAVE_NOW, label, null);
    }

    @Override
    public void initiateFederateSave(String label, LogicalTime<?, ?> time) {
        initiateFederateSave(label);
    }

    @Override
    public void initiateFederateRestore(String label, String federateName, FederateHandle federate) {
        callbacks.instruct(SavePort.Kind.RESTORE_NOW, label, federateName);
    }

    @Override
    public void federationSaved() {
        callbacks.endSave(SavePort.Kind.SAVED, "");
    }

    @Override
    public void federationNotSaved(SaveFailureReason reason) {
        callbacks.endSave(SavePort.Kind.NOT_SAVED, Objects.toString(reason, ""));
    }

    @Override
    public void requestFederationRestoreSucceeded(String label) {
        callbacks.answerRestoreRequest(label, true);
    }

    @Override
    public void requestFederationRestoreFailed(String label) {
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
    public void federationNotRestored(RestoreFailureReason reason) {
        callbacks.endSave(SavePort.Kind.NOT_RESTORED, Objects.toString(reason, ""));
    }

    @Override
    public void connectionLost(String fault) {
        callbacks.loseConnection(String.valueOf(fault));
    }
}
