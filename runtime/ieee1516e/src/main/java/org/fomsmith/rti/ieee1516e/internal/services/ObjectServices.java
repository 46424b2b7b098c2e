package org.fomsmith.rti.ieee1516e.internal.services;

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
import java.util.Objects;
import java.util.Queue;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Replies;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.Handles;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownObject;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownRegion;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Registers, updates, deletes and forgets objects, with the reservation of names that the standard asks for. */
public final class ObjectServices {

    private final Declaring declaring;
    private final RTIambassador rti;
    private final HandleRegistry handles;

    private final Answers answers;

    public ObjectServices(RTIambassador rti, Declaring declaring, HandleRegistry handles, Answers answers) {
        this.declaring = declaring;
        this.rti = rti;
        this.handles = handles;

        this.answers = answers;
    }

    public KnownObject register(int objectClass, @Nullable String name, @Nullable KnownRegion region)
            throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                handles.objectClasses().get(objectClass);
        AttributeSetRegionSetPairList within = region == null
                ? null
                : region.with(Handles.of(
                        rti, type, region.applying(type.handle(), type::member, requireNonNull(type.published()))));
        KnownObject object;
        if (name == null) {
            ObjectInstanceHandle handle = within == null
                    ? rti.registerObjectInstance(type.handle())
                    : rti.registerObjectInstanceWithRegions(type.handle(), within);
            object = new KnownObject(handle, type, rti.getObjectInstanceName(handle), KnownObject.Origin.REGISTERED);
        } else {
            reserve(name);
            try {
                ObjectInstanceHandle handle = within == null
                        ? rti.registerObjectInstance(type.handle(), name)
                        : rti.registerObjectInstanceWithRegions(type.handle(), within, name);
                object = new KnownObject(handle, type, name, KnownObject.Origin.REGISTERED);
            } catch (ObjectInstanceNameInUse e) {
                throw Instance.nameInUse(name);
            } finally {
                release(name);
            }
        }
        handles.add(object);
        return object;
    }

    private void reserve(String name) throws RTIexception {
        // An RTI without a server answers from what this federate has heard, so it first hears all that has arrived.
        answers.take();
        Replies replies = answers.replies();
        replies.askFor(name);
        rti.reserveObjectInstanceName(name);
        answers.await("reserve the name \"" + name + "\"", () -> replies.reserved() != null);
        if (!Objects.equals(replies.reserved(), true)) {
            throw Instance.nameInUse(name);
        }
    }

    /** From its registration on, the object itself keeps the name from being used again. */
    private void release(String name) throws RTIexception {
        try {
            if (declaring.keepsReservations()) {
                rti.releaseObjectInstanceName(name);
            }
        } catch (ObjectInstanceNameNotReserved usedUp) {
            // On some RTIs registering ends the reservation.
        }
    }

    public void update(KnownObject object, MemberValues values, byte[] tag, @Nullable LogicalTime<?, ?> time)
            throws RTIexception {
        if (!object.isKnown()) {
            return;
        }
        AttributeHandleValueMap map = rti.getAttributeHandleValueMapFactory().create(values.size());
        object.type().fill(map, values);
        if (time == null) {
            rti.updateAttributeValues(object.handle(), map, tag);
        } else {
            rti.updateAttributeValues(object.handle(), map, tag, time);
        }
    }

    public void delete(KnownObject object, byte[] tag, @Nullable LogicalTime<?, ?> time) throws RTIexception {
        try {
            if (time == null) {
                rti.deleteObjectInstance(object.handle(), tag);
            } else {
                rti.deleteObjectInstance(object.handle(), tag, time);
            }
        } catch (ObjectInstanceNotKnown deletedMeanwhile) {
            // An operator can delete any object through the management objects.
        }
        handles.remove(object.handle());
    }

    public void deleteOwn() throws RTIexception {
        for (KnownObject object : handles.objects()) {
            if (object.mayDelete()) {
                delete(object, new byte[0], null);
            }
        }
    }

    /** An object that has left the regions is removed here, unless this federate owns some of it, and can be discovered again. */
    public void forgetOutOfScope(Queue<Callback> removals) throws RTIexception {
        for (KnownObject object : handles.takeOutOfScope()) {
            try {
                if (object.isKnown() && object.openRequests().isEmpty()) {
                    forget(object);
                    removals.add(new Callback.Removed(object, Envelope.BLANK));
                }
            } catch (FederateOwnsAttributes stays) {
                handles.add(object);
            }
        }
    }

    public void forget(KnownObject object) throws RTIexception {
        if (object.isKnown()) {
            handles.remove(object.handle());
            try {
                rti.localDeleteObjectInstance(object.handle());
            } catch (ObjectInstanceNotKnown deletedMeanwhile) {
                // Its owner has just deleted it, which comes to the same.
            }
        }
    }
}
