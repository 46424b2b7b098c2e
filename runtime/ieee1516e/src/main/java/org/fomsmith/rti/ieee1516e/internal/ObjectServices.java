package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.AttributeSetRegionSetPairList;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.FederateOwnsAttributes;
import hla.rti1516e.exceptions.ObjectInstanceNameInUse;
import hla.rti1516e.exceptions.ObjectInstanceNameNotReserved;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import java.util.List;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Registers, updates, deletes and forgets objects, with the reservation of names that the standard asks for. */
final class ObjectServices {

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;

    private final Answers answers;

    ObjectServices(Vendor vendor, Knowledge known, Answers answers) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;

        this.answers = answers;
    }

    KnownObject register(int objectClass, @Nullable String name, @Nullable KnownRegion region) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(objectClass);
        AttributeSetRegionSetPairList within = region == null
                ? null
                : region.with(Handles.of(rti, type, region.applying(type, requireNonNull(type.published))));
        KnownObject object;
        if (name == null) {
            ObjectInstanceHandle handle = within == null
                    ? rti.registerObjectInstance(type.handle)
                    : rti.registerObjectInstanceWithRegions(type.handle, within);
            object = new KnownObject(handle, type, rti.getObjectInstanceName(handle), KnownObject.Origin.REGISTERED);
        } else {
            reserve(name);
            try {
                ObjectInstanceHandle handle = within == null
                        ? rti.registerObjectInstance(type.handle, name)
                        : rti.registerObjectInstanceWithRegions(type.handle, within, name);
                object = new KnownObject(handle, type, name, KnownObject.Origin.REGISTERED);
            } catch (ObjectInstanceNameInUse e) {
                throw Instance.nameInUse(name);
            } finally {
                release(name);
            }
        }
        known.add(object);
        return object;
    }

    private void reserve(String name) throws RTIexception {
        // Portico answers from what this federate has heard so far, so it first hears all that has arrived.
        answers.take();
        known.reservations.remove(name);
        rti.reserveObjectInstanceName(name);
        answers.await("reserve the name \"" + name + "\"", () -> known.reservations.containsKey(name));
        if (!requireNonNull(known.reservations.remove(name))) {
            throw Instance.nameInUse(name);
        }
    }

    /** From its registration on, the object itself keeps the name from being used again. */
    private void release(String name) throws RTIexception {
        try {
            if (vendor.keepsReservations()) {
                rti.releaseObjectInstanceName(name);
            }
        } catch (ObjectInstanceNameNotReserved usedUp) {
            // On some RTIs registering ends the reservation.
        }
    }

    void update(KnownObject object, MemberValues values, byte[] tag, @Nullable LogicalTime<?, ?> time)
            throws RTIexception {
        if (!known.knows(object)) {
            return;
        }
        AttributeHandleValueMap map = rti.getAttributeHandleValueMapFactory().create(values.size());
        object.type.fill(map, values);
        if (time == null) {
            rti.updateAttributeValues(object.handle, map, tag);
        } else {
            rti.updateAttributeValues(object.handle, map, tag, time);
        }
    }

    void delete(KnownObject object, byte[] tag, @Nullable LogicalTime<?, ?> time) throws RTIexception {
        try {
            if (time == null) {
                rti.deleteObjectInstance(object.handle, tag);
            } else {
                rti.deleteObjectInstance(object.handle, tag, time);
            }
        } catch (ObjectInstanceNotKnown deletedMeanwhile) {
            // An operator can delete any object through the management objects.
        }
        known.remove(object.handle);
    }

    void deleteOwn() throws RTIexception {
        for (KnownObject object : List.copyOf(known.objects.values())) {
            if (object.origin != KnownObject.Origin.DISCOVERED) {
                delete(object, new byte[0], null);
            }
        }
    }

    /** An object that has left the regions is removed here, unless this federate owns some of it, and can be discovered again. */
    void forgetOutOfScope(Queue<Callback> removals) throws RTIexception {
        while (!known.outOfScope.isEmpty()) {
            KnownObject object = known.outOfScope.iterator().next();
            known.outOfScope.remove(object);
            try {
                if (known.knows(object) && object.acquiring.isEmpty()) {
                    forget(object);
                    removals.add(new Callback.Removed(object, Envelope.BLANK));
                }
            } catch (FederateOwnsAttributes stays) {
                known.add(object);
            }
        }
    }

    void forget(KnownObject object) throws RTIexception {
        if (known.knows(object)) {
            known.remove(object.handle);
            try {
                rti.localDeleteObjectInstance(object.handle);
            } catch (ObjectInstanceNotKnown deletedMeanwhile) {
                // Its owner has just deleted it, which comes to the same.
            }
        }
    }
}
