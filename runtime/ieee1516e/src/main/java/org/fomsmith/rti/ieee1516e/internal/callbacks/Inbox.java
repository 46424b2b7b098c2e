package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.FederateHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RestoreFailureReason;
import hla.rti1516e.SaveFailureReason;
import hla.rti1516e.SynchronizationPointFailureReason;
import java.util.BitSet;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes the RTI's callbacks, and only queues them: an RTI may not be called from a callback. */
public final class Inbox extends Overloads {
    private final Arrivals arrivals;
    private final HandleRegistry handles;
    private final Roster roster;
    private final Replies replies;
    private final SaveNews saves;

    public Inbox(Arrivals arrivals, HandleRegistry handles, Roster roster, Replies replies, SaveNews saves) {
        this.arrivals = arrivals;
        this.handles = handles;
        this.roster = roster;
        this.replies = replies;
        this.saves = saves;
    }

    /** For a new subscription to the federates' management objects, which the RTI has discovered already for the roster. */
    public void discoverFederates(ObjectClassHandle type) {
        if (roster.watches(type)) {
            roster.instanceNames().forEach((object, name) -> discover(object, type, name, null));
        }
    }

    @Override
    void discover(
            ObjectInstanceHandle handle,
            ObjectClassHandle classHandle,
            String name,
            @Nullable FederateHandle producer) {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                handles.objectClasses().find(classHandle);
        roster.discover(handle, classHandle, name);
        if (type != null
                && handles.find(handle) == null
                && (type.subscribed() != null || !roster.watches(classHandle))) {
            KnownObject object = new KnownObject(handle, type, name, KnownObject.Origin.DISCOVERED);
            handles.add(object);
            arrivals.add(
                    null,
                    producer != null ? producer : arrivals.registrarOf(handle),
                    null,
                    envelope -> new Callback.Discovered(object, type.number(), envelope));
        }
    }

    @Override
    void reflect(
            ObjectInstanceHandle handle,
            AttributeHandleValueMap map,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReflectInfo info) {
        roster.reflect(handle, map);
        KnownObject object = handles.find(handle);
        if (object != null) {
            MemberValues values = object.type().receive(map);
            if (!object.type().within().isEmpty()) {
                object.noteInScope(object.type().numbersOf(map.keySet()));
            }
            if (values.size() > 0) {
                FederateHandle sender = info != null && arrivals.namesSender(info.hasProducingFederate())
                        ? info.getProducingFederate()
                        : null;
                arrivals.add(tag, sender, time, envelope -> new Callback.Reflected(object, values, envelope));
            }
        }
    }

    @Override
    void receive(
            InteractionClassHandle handle,
            ParameterHandleValueMap map,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReceiveInfo info) {
        ClassHandles<InteractionClassHandle, ParameterHandle> type =
                handles.interactionClasses().find(handle);
        if (type != null) {
            MemberValues values = type.receive(map);
            FederateHandle sender = info != null && arrivals.namesSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            arrivals.add(tag, sender, time, envelope -> new Callback.Received(type.number(), values, envelope));
        }
    }

    @Override
    void remove(
            ObjectInstanceHandle handle,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalRemoveInfo info) {
        roster.remove(handle);
        KnownObject object = handles.remove(handle);
        if (object != null) {
            FederateHandle sender = info != null && arrivals.namesSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            arrivals.add(tag, sender, time, envelope -> new Callback.Removed(object, envelope));
        }
    }

    @Override
    public void objectInstanceNameReservationSucceeded(String name) {
        replies.noteReservation(name, true);
    }

    @Override
    public void objectInstanceNameReservationFailed(String name) {
        replies.noteReservation(name, false);
    }

    @Override
    public void provideAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.UPDATE_REQUESTED, object, attributes);
    }

    @Override
    public void requestAttributeOwnershipRelease(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.RELEASE_REQUESTED, object, attributes, tag);
    }

    @Override
    public void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.ACQUIRED, object, attributes, tag);
    }

    @Override
    public void requestAttributeOwnershipAssumption(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.OFFERED, object, attributes, tag);
    }

    @Override
    public void requestDivestitureConfirmation(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        notice(Callback.Notice.Kind.TAKER_FOUND, object, attributes);
    }

    @Override
    public void informAttributeOwnership(ObjectInstanceHandle object, AttributeHandle attribute, FederateHandle owner) {
        replies.noteOwner(new Replies.Question(object, attribute), new Replies.Owner(owner, false));
    }

    @Override
    public void attributeIsNotOwned(ObjectInstanceHandle object, AttributeHandle attribute) {
        replies.noteOwner(new Replies.Question(object, attribute), new Replies.Owner(null, false));
    }

    @Override
    public void attributeIsOwnedByRTI(ObjectInstanceHandle object, AttributeHandle attribute) {
        replies.noteOwner(new Replies.Question(object, attribute), new Replies.Owner(null, true));
    }

    @Override
    public void attributeOwnershipUnavailable(ObjectInstanceHandle object, AttributeHandleSet attributes) {
        notice(Callback.Notice.Kind.DENIED, object, attributes);
    }

    @Override
    public void confirmAttributeOwnershipAcquisitionCancellation(
            ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        notice(Callback.Notice.Kind.CANCELLED, handle, attributes);
    }

    @Override
    public void attributesInScope(ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = handles.find(handle);
        if (object != null) {
            object.noteInScope(object.type().numbersOf(attributes));
            handles.setOutOfScope(object, false);
            if (!object.type().within().isEmpty()) {
                notice(Callback.Notice.Kind.IN_SCOPE, handle, attributes);
            }
        }
    }

    @Override
    public void attributesOutOfScope(ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = handles.find(handle);
        if (object != null
                && !object.type().within().isEmpty()
                && object.noteOutOfScope(object.type().numbersOf(attributes))) {
            handles.setOutOfScope(object, true);
        }
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {
        replies.noteEnabled(time);
    }

    @Override
    public void timeRegulationEnabled(LogicalTime<?, ?> time) {
        replies.noteEnabled(time);
    }

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> time) {
        arrivals.addGrant(time);
    }

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {
        arrivals.later(() -> arrivals.add(new Callback.Announced(label)));
    }

    @Override
    public void federationSynchronized(String label, FederateHandleSet failed) {
        arrivals.later(() -> arrivals.add(new Callback.Synchronized(label)));
    }

    @Override
    public void synchronizationPointRegistrationFailed(String label, SynchronizationPointFailureReason reason) {
        arrivals.later(() -> arrivals.add(new Callback.NotRegistered(label)));
    }

    @Override
    public void initiateFederateSave(String label) {
        saves.noteInstruction(SavePort.Kind.SAVE_NOW, label, "");
    }

    @Override
    public void initiateFederateSave(String label, LogicalTime<?, ?> time) {
        initiateFederateSave(label);
    }

    @Override
    public void initiateFederateRestore(String label, String federateName, FederateHandle federate) {
        saves.noteInstruction(SavePort.Kind.RESTORE_NOW, label, federateName);
    }

    @Override
    public void federationSaved() {
        saves.noteEnd(SavePort.Kind.SAVED, null);
    }

    @Override
    public void federationNotSaved(SaveFailureReason reason) {
        saves.noteEnd(SavePort.Kind.NOT_SAVED, reason);
    }

    @Override
    public void requestFederationRestoreSucceeded(String label) {
        saves.noteRequestTaken(label);
    }

    @Override
    public void requestFederationRestoreFailed(String label) {
        saves.noteRefused(label);
    }

    @Override
    public void federationRestoreBegun() {
        saves.noteRestoreBegun();
    }

    @Override
    public void federationRestored() {
        saves.noteEnd(SavePort.Kind.RESTORED, null);
    }

    @Override
    public void federationNotRestored(RestoreFailureReason reason) {
        saves.noteEnd(SavePort.Kind.NOT_RESTORED, reason);
    }

    @Override
    public void connectionLost(String fault) {
        replies.noteFault(String.valueOf(fault));
    }

    private void notice(Callback.Notice.Kind kind, ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        notice(kind, handle, attributes, null);
    }

    private void notice(
            Callback.Notice.Kind kind,
            ObjectInstanceHandle handle,
            AttributeHandleSet attributes,
            byte @Nullable [] tag) {
        KnownObject object = handles.find(handle);
        if (object != null) {
            BitSet numbers = object.type().numbersOf(attributes);
            if (kind == Callback.Notice.Kind.ACQUIRED
                    || kind == Callback.Notice.Kind.DENIED
                    || kind == Callback.Notice.Kind.CANCELLED) {
                object.noteAnswered(numbers);
            }
            if (kind == Callback.Notice.Kind.ACQUIRED) {
                object.noteOwned(numbers, true);
            }
            arrivals.add(new Callback.Notice(kind, object, numbers, tag == null ? Bytes.EMPTY : Bytes.copyOf(tag)));
        }
    }
}
