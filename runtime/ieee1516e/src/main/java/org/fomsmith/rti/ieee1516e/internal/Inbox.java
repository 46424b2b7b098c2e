package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.MessageRetractionHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.TransportationTypeHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes the RTI's callbacks in all their overloads, and only queues them: an RTI may not be called from a callback. */
final class Inbox extends NullFederateAmbassador {
    /** A callback that still lacks its sender's name, for which the RTI has to be asked. */
    record Arrival(Bytes tag, @Nullable FederateHandle sender, Function<Envelope, Callback> callback) {}

    private final Vendor vendor;
    private final Knowledge known;
    private final Queue<Arrival> arrivals = new ArrayDeque<>();
    private final Map<FederateHandle, String> federateNames = new HashMap<>();

    Inbox(Vendor vendor, Knowledge known) {
        this.vendor = vendor;
        this.known = known;
    }

    void drainTo(Queue<Callback> queue) {
        for (Arrival arrival = arrivals.poll(); arrival != null; arrival = arrivals.poll()) {
            queue.add(arrival.callback().apply(new Envelope(arrival.tag(), nameOf(arrival.sender()))));
        }
    }

    private @Nullable String nameOf(@Nullable FederateHandle federate) {
        if (federate == null) {
            return null;
        }
        return federateNames.computeIfAbsent(federate, handle -> {
            try {
                return vendor.rti.getFederateName(handle);
            } catch (RTIexception hasResigned) {
                return null;
            }
        });
    }

    private void add(byte @Nullable [] tag, @Nullable FederateHandle sender, Function<Envelope, Callback> callback) {
        arrivals.add(new Arrival(tag == null ? Bytes.EMPTY : Bytes.copyOf(tag, 0, tag.length), sender, callback));
    }

    private void discover(
            ObjectInstanceHandle handle,
            ObjectClassHandle classHandle,
            String name,
            @Nullable FederateHandle producer) {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.find(classHandle);
        if (type != null && !known.objects.containsKey(handle)) {
            KnownObject object = new KnownObject(handle, type, name, KnownObject.Origin.DISCOVERED);
            known.objects.put(handle, object);
            add(null, producer, envelope -> new Callback.Discovered(object, type.number, envelope));
        }
    }

    private void reflect(
            ObjectInstanceHandle handle,
            AttributeHandleValueMap map,
            byte[] tag,
            @Nullable SupplementalReflectInfo info) {
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            MemberValues values = object.type.receive(map);
            if (values.size() > 0) {
                FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
                        ? info.getProducingFederate()
                        : null;
                add(tag, sender, envelope -> new Callback.Reflected(object, values, envelope));
            }
        }
    }

    private void receive(
            InteractionClassHandle handle,
            ParameterHandleValueMap map,
            byte[] tag,
            @Nullable SupplementalReceiveInfo info) {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = known.interactionClasses.find(handle);
        if (type != null) {
            MemberValues values = type.receive(map);
            FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            add(tag, sender, envelope -> new Callback.Received(type.number, values, envelope));
        }
    }

    private void remove(ObjectInstanceHandle handle, byte[] tag, @Nullable SupplementalRemoveInfo info) {
        KnownObject object = known.objects.remove(handle);
        if (object != null) {
            FederateHandle sender = info != null && vendor.tellsSender(info.hasProducingFederate())
                    ? info.getProducingFederate()
                    : null;
            add(tag, sender, envelope -> new Callback.Removed(object, envelope));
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
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {
        discover(object, type, name, null);
    }

    @Override
    public void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer) {
        discover(object, type, name, producer);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        reflect(object, values, tag, info);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReflectInfo info) {
        reflect(object, values, tag, info);
    }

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
            SupplementalReflectInfo info) {
        reflect(object, values, tag, info);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {
        receive(type, values, tag, info);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReceiveInfo info) {
        receive(type, values, tag, info);
    }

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
            SupplementalReceiveInfo info) {
        receive(type, values, tag, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object, byte[] tag, OrderType sent, SupplementalRemoveInfo info) {
        remove(object, tag, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalRemoveInfo info) {
        remove(object, tag, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalRemoveInfo info) {
        remove(object, tag, info);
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
    public void requestAttributeOwnershipAssumption(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        KnownObject freed = known.objects.get(object);
        if (freed != null && !freed.acquiring.isEmpty()) {
            known.freed.add(Map.entry(freed, freed.type.numbersOf(attributes)));
        }
    }

    private void notice(Callback.Notice.Kind kind, ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            BitSet numbers = object.type.numbersOf(attributes);
            if (kind == Callback.Notice.Kind.ACQUIRED) {
                object.acquiring.andNot(numbers);
            }
            add(null, null, envelope -> new Callback.Notice(kind, object, numbers));
        }
    }
}
