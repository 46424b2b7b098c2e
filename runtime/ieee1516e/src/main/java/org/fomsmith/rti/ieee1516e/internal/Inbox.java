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
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.SynchronizationPointFailureReason;
import java.util.BitSet;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Takes the RTI's callbacks, and only queues them: an RTI may not be called from a callback. */
final class Inbox extends Overloads {
    final Arrivals arrivals;
    private final Vendor vendor;
    private final Knowledge known;
    private final Roster roster;

    Inbox(Vendor vendor, Knowledge known, Roster roster) {
        this.arrivals = new Arrivals(vendor, known);
        this.vendor = vendor;
        this.known = known;
        this.roster = roster;
    }

    @Override
    void discover(
            ObjectInstanceHandle handle,
            ObjectClassHandle classHandle,
            String name,
            @Nullable FederateHandle producer) {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.find(classHandle);
        roster.discover(handle, classHandle, name);
        if (type != null
                && !known.objects.containsKey(handle)
                && (type.subscribed != null || !roster.watches(classHandle))) {
            KnownObject object = new KnownObject(handle, type, name, KnownObject.Origin.DISCOVERED);
            known.add(object);
            arrivals.add(null, producer, null, envelope -> new Callback.Discovered(object, type.number, envelope));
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
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            MemberValues values = object.type.receive(map);
            if (!object.type.within.isEmpty()) {
                object.inScope.or(object.type.numbersOf(map.keySet()));
            }
            if (values.size() > 0) {
                FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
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
        ClassHandles<InteractionClassHandle, ParameterHandle> type = known.interactionClasses.find(handle);
        if (type != null) {
            MemberValues values = type.receive(map);
            FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            arrivals.add(tag, sender, time, envelope -> new Callback.Received(type.number, values, envelope));
        }
    }

    @Override
    void remove(
            ObjectInstanceHandle handle,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalRemoveInfo info) {
        roster.members.remove(handle);
        KnownObject object = known.remove(handle);
        if (object != null) {
            FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            arrivals.add(tag, sender, time, envelope -> new Callback.Removed(object, envelope));
        }
    }

    @Override
    public void objectInstanceNameReservationSucceeded(String name) {
        known.reservations.put(name, true);
    }

    @Override
    public void objectInstanceNameReservationFailed(String name) {
        known.reservations.put(name, false);
    }

    @Override
    public void provideAttributeValueUpdate(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.UPDATE_REQUESTED, object, attributes);
    }

    @Override
    public void requestAttributeOwnershipRelease(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.RELEASE_REQUESTED, object, attributes);
    }

    @Override
    public void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        notice(Callback.Notice.Kind.ACQUIRED, object, attributes);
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
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            object.inScope.or(object.type.numbersOf(attributes));
            known.outOfScope.remove(object);
            if (!object.type.within.isEmpty()) {
                notice(Callback.Notice.Kind.IN_SCOPE, handle, attributes);
            }
        }
    }

    @Override
    public void attributesOutOfScope(ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = known.objects.get(handle);
        if (object != null && !object.type.within.isEmpty()) {
            object.inScope.andNot(object.type.numbersOf(attributes));
            if (object.inScope.isEmpty()) {
                known.outOfScope.add(object);
            }
        }
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {
        known.enabledAt.add(time);
    }

    @Override
    public void timeRegulationEnabled(LogicalTime<?, ?> time) {
        known.enabledAt.add(time);
    }

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> time) {
        arrivals.add(new Callback.Granted());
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
        known.saves.save = label;
    }

    @Override
    public void initiateFederateSave(String label, LogicalTime<?, ?> time) {
        known.saves.save = label;
    }

    @Override
    public void initiateFederateRestore(String label, String federateName, FederateHandle federate) {
        known.saves.restore = label;
    }

    @Override
    public void connectionLost(String fault) {
        known.fault = String.valueOf(fault);
    }

    private void notice(Callback.Notice.Kind kind, ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            BitSet numbers = object.type.numbersOf(attributes);
            if (kind == Callback.Notice.Kind.ACQUIRED
                    || kind == Callback.Notice.Kind.DENIED
                    || kind == Callback.Notice.Kind.CANCELLED) {
                object.acquiring.andNot(numbers);
                object.cancelling.andNot(numbers);
            }
            arrivals.add(new Callback.Notice(kind, object, numbers));
        }
    }
}
