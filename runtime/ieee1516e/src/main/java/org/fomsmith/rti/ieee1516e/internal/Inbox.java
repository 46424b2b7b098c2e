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
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes the RTI's callbacks, and only queues them: an RTI may not be called from a callback. */
final class Inbox extends Overloads {
    /** A callback that still lacks its sender's name, for which the RTI has to be asked. */
    private record Arrival(Origin origin, Function<Envelope, Callback> callback) {}

    /** What a run of messages has in common. They get one envelope. */
    private static final class Origin {
        final byte[] tag;
        final @Nullable FederateHandle sender;
        final long time;

        @Nullable
        Envelope envelope;

        Origin(byte[] tag, @Nullable FederateHandle sender, long time) {
            this.tag = tag;
            this.sender = sender;
            this.time = time;
        }
    }

    private static final byte[] NO_TAG = {};

    /** Federates come and go, so their names are not kept for ever. */
    private static final int MOST_NAMES = 1000;

    private final Vendor vendor;
    private final Knowledge known;
    private final Queue<Arrival> arrivals = new ArrayDeque<>();
    private final Map<FederateHandle, String> federateNames = new HashMap<>();

    private final Roster roster;
    private Origin lastOrigin = new Origin(NO_TAG, null, TimePort.NONE);

    /** Portico makes some callbacks on threads of its own, although they are to be evoked. They wait here for the next poll. */
    private final Queue<Runnable> fromAnyThread = new ConcurrentLinkedQueue<>();

    Inbox(Vendor vendor, Knowledge known, Roster roster) {
        this.roster = roster;
        this.vendor = vendor;
        this.known = known;
    }

    boolean isEmpty() {
        return arrivals.isEmpty() && fromAnyThread.isEmpty();
    }

    void takeFromOtherThreads() {
        for (Runnable callback = fromAnyThread.poll(); callback != null; callback = fromAnyThread.poll()) {
            callback.run();
        }
    }

    void drainTo(Queue<Callback> queue) {
        for (Arrival arrival = arrivals.poll(); arrival != null; arrival = arrivals.poll()) {
            Origin origin = arrival.origin();
            if (origin.envelope == null) {
                origin.envelope = new Envelope(
                        Bytes.copyOf(origin.tag, 0, origin.tag.length), nameOf(origin.sender), origin.time);
            }
            queue.add(arrival.callback().apply(origin.envelope));
        }
    }

    private @Nullable String nameOf(@Nullable FederateHandle federate) {
        if (federate == null) {
            return null;
        }
        if (federateNames.size() > MOST_NAMES) {
            federateNames.clear();
        }
        return federateNames.computeIfAbsent(federate, handle -> {
            try {
                return vendor.rti.getFederateName(handle);
            } catch (RTIexception hasResigned) {
                return null;
            }
        });
    }

    private void add(
            byte @Nullable [] tag,
            @Nullable FederateHandle sender,
            @Nullable LogicalTime<?, ?> time,
            Function<Envelope, Callback> callback) {
        byte[] bytes = tag == null ? NO_TAG : tag;
        long nanos = known.nanos(time);
        if (time == null && vendor.carriesTimeInTags()) {
            nanos = PorticoTags.timeIn(bytes);
            bytes = nanos == TimePort.NONE ? bytes : PorticoTags.withoutTime(bytes);
        }
        if (nanos != lastOrigin.time
                || !Objects.equals(sender, lastOrigin.sender)
                || !Arrays.equals(bytes, lastOrigin.tag)) {
            lastOrigin = new Origin(bytes.clone(), sender, nanos);
        }
        arrivals.add(new Arrival(lastOrigin, callback));
    }

    private void add(Callback callback) {
        add(null, null, null, envelope -> callback);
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
            add(null, producer, null, envelope -> new Callback.Discovered(object, type.number, envelope));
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
                add(tag, sender, time, envelope -> new Callback.Reflected(object, values, envelope));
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
            add(tag, sender, time, envelope -> new Callback.Received(type.number, values, envelope));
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
            add(tag, sender, time, envelope -> new Callback.Removed(object, envelope));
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
    public void requestAttributeOwnershipAssumption(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        fromAnyThread.add(() -> {
            KnownObject freed = known.objects.get(object);
            if (freed != null && !freed.acquiring.isEmpty()) {
                known.freed.add(Map.entry(freed, freed.type.numbersOf(attributes)));
            }
        });
    }

    @Override
    public void attributesInScope(ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            object.inScope.or(object.type.numbersOf(attributes));
            known.outOfScope.remove(object);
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
        add(new Callback.Granted());
    }

    @Override
    public void announceSynchronizationPoint(String label, byte[] tag) {
        fromAnyThread.add(() -> add(new Callback.Announced(label)));
    }

    @Override
    public void federationSynchronized(String label, FederateHandleSet failed) {
        fromAnyThread.add(() -> add(new Callback.Synchronized(label)));
    }

    @Override
    public void connectionLost(String fault) {
        known.fault = String.valueOf(fault);
    }

    private void notice(Callback.Notice.Kind kind, ObjectInstanceHandle handle, AttributeHandleSet attributes) {
        KnownObject object = known.objects.get(handle);
        if (object != null) {
            BitSet numbers = object.type.numbersOf(attributes);
            if (kind == Callback.Notice.Kind.ACQUIRED) {
                object.acquiring.andNot(numbers);
            }
            add(new Callback.Notice(kind, object, numbers));
        }
    }
}
