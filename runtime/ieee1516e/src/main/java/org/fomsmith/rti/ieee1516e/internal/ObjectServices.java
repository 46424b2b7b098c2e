package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.ObjectInstanceNameInUse;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.List;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Registers, updates, deletes and forgets objects, with the reservation of names that the standard asks for. */
final class ObjectServices {
    private static final double WAIT_SECONDS = 0.02;

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Declarations declarations;
    private final Duration timeout;

    ObjectServices(Vendor vendor, Knowledge known, Declarations declarations, Duration timeout) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
        this.declarations = declarations;
        this.timeout = timeout;
    }

    KnownObject register(int objectClass, @Nullable String name) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(objectClass);
        KnownObject object;
        if (name == null) {
            ObjectInstanceHandle handle = rti.registerObjectInstance(type.handle);
            object = new KnownObject(handle, type, rti.getObjectInstanceName(handle), KnownObject.Origin.REGISTERED);
        } else {
            reserve(name);
            try {
                ObjectInstanceHandle handle = rti.registerObjectInstance(type.handle, name);
                object = new KnownObject(handle, type, name, KnownObject.Origin.REGISTERED_UNDER_RESERVED_NAME);
            } catch (ObjectInstanceNameInUse e) {
                throw Instance.nameInUse(name);
            }
        }
        known.objects.put(object.handle, object);
        return object;
    }

    private void reserve(String name) throws RTIexception {
        // Portico answers from what this federate has heard so far, so it first hears all that has arrived.
        vendor.evoke(declarations::repair);
        known.reservations.remove(name);
        rti.reserveObjectInstanceName(name);
        long deadline = System.nanoTime() + timeout.toNanos();
        vendor.evoke(declarations::repair);
        while (!known.reservations.containsKey(name)) {
            if (System.nanoTime() - deadline > 0) {
                throw new RtiException("Waited " + timeout + " for the RTI to reserve the name \"" + name + "\"");
            }
            declarations.repair();
            rti.evokeCallback(WAIT_SECONDS);
        }
        if (!known.reservations.remove(name)) {
            throw Instance.nameInUse(name);
        }
    }

    void update(KnownObject object, MemberValues values, byte[] tag) throws RTIexception {
        if (!known.knows(object)) {
            return;
        }
        AttributeHandleValueMap map = rti.getAttributeHandleValueMapFactory().create(values.size());
        rti.updateAttributeValues(object.handle, object.type.fill(map, values), tag);
    }

    void delete(KnownObject object, byte[] tag) throws RTIexception {
        rti.deleteObjectInstance(object.handle, tag);
        known.objects.remove(object.handle);
        if (object.origin == KnownObject.Origin.REGISTERED_UNDER_RESERVED_NAME && vendor.keepsReservations()) {
            rti.releaseObjectInstanceName(object.name());
        }
    }

    void deleteOwn() throws RTIexception {
        for (KnownObject object : List.copyOf(known.objects.values())) {
            if (object.origin != KnownObject.Origin.DISCOVERED) {
                delete(object, new byte[0]);
            }
        }
    }

    void forget(KnownObject object) throws RTIexception {
        if (known.objects.remove(object.handle, object)) {
            try {
                rti.localDeleteObjectInstance(object.handle);
            } catch (ObjectInstanceNotKnown deletedMeanwhile) {
                // Its owner has just deleted it, which comes to the same.
            }
        }
    }
}
