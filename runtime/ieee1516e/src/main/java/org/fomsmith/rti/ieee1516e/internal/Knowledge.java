package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** The handles that one federate knows. Services and callbacks both use them, always on the Ambassador's thread. */
final class Knowledge {
    final HandleTable<ObjectClassHandle, AttributeHandle> objectClasses = new HandleTable<>();
    final HandleTable<InteractionClassHandle, ParameterHandle> interactionClasses = new HandleTable<>();
    final Map<ObjectInstanceHandle, KnownObject> objects = new LinkedHashMap<>();
    /** The RTI's answers to reservations of names that have not been looked at yet. */
    final Map<String, Boolean> reservations = new HashMap<>();

    /** Objects that have left the regions of their subscription, and have not been forgotten yet. */
    final Set<KnownObject> outOfScope = new LinkedHashSet<>();

    /** The RTI's answers to the enabling of regulation or constraint that have not been looked at yet. */
    final Queue<LogicalTime<?, ?>> enabledAt = new ArrayDeque<>();

    final Saves saves = new Saves();

    /** Why the connection is lost, once it is. */
    @Nullable
    String fault;

    @Nullable
    Membership membership;

    private @Nullable TimeType timeType;

    Membership membership() {
        return requireNonNull(membership, "This federate has not joined");
    }

    TimeType timeType(RTIambassador rti) throws RTIexception {
        if (timeType == null) {
            timeType = TimeType.of(rti.getTimeFactory(), membership());
        }
        return timeType;
    }

    long nanos(@Nullable LogicalTime<?, ?> time) {
        return time == null
                ? TimePort.NONE
                : TimeType.toNanos(time, membership().timeUnit());
    }

    /** A federate that does not use logical time has no need of others' times. */
    long decodeTime(long bits) {
        return timeType == null ? 0 : timeType.decode(bits);
    }

    boolean knows(KnownObject object) {
        return !object.gone;
    }

    void add(KnownObject object) {
        objects.put(object.handle, object);
        object.gone = false;
    }

    @Nullable
    KnownObject remove(ObjectInstanceHandle handle) {
        KnownObject object = objects.remove(handle);
        if (object != null) {
            object.gone = true;
        }
        return object;
    }
}
