package org.fomsmith.rti.hla.internal.services;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Queue;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.ObjectApi;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.Replies;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Registers, updates, deletes and forgets objects, with the reservation of names that the standard asks for. */
public final class ObjectServices {

    private final Declaring declaring;
    private final Api api;
    private final HandleRegistry handles;

    private final Answers answers;

    public ObjectServices(Api api, Declaring declaring, HandleRegistry handles, Answers answers) {
        this.declaring = declaring;
        this.api = api;
        this.handles = handles;

        this.answers = answers;
    }

    public KnownObject register(int objectClass, @Nullable String name, @Nullable KnownRegion region) throws Refusal {
        ClassHandles type = handles.objectClasses().get(objectClass);
        ObjectApi.Placement placement = region == null
                ? null
                : new ObjectApi.Placement(
                        region, type.handlesOf(type.applying(region, requireNonNull(type.published()))));
        Object handle =
                name == null ? api.objects().register(type.handle(), null, placement) : register(type, name, placement);
        KnownObject object = new KnownObject(
                handle, type, name != null ? name : api.objects().nameOf(handle), KnownObject.Origin.REGISTERED);
        object.noteRegion(region);
        handles.add(object);
        return object;
    }

    private Object register(ClassHandles type, String name, ObjectApi.@Nullable Placement placement) throws Refusal {
        boolean isReserved = reserve(name);
        try {
            return api.objects().register(type.handle(), name, placement);
        } catch (Refusal e) {
            e.rethrowUnless(Refusal.Kind.OBJECT_NAME_IN_USE);
            throw Instance.nameInUse(name);
        } finally {
            if (isReserved && declaring.keepsReservations()) {
                release(name);
            }
        }
    }

    /** The result is false where there are no reservations. */
    private boolean reserve(String name) throws Refusal {
        // An RTI without a server answers from what this federate has heard, so it first hears all that has arrived.
        answers.take();
        Replies replies = answers.replies();
        replies.askFor(name);
        if (!api.objects().reserve(name)) {
            return false;
        }
        answers.await("reserve the name \"" + name + "\"", () -> replies.reserved() != null);
        if (!Objects.equals(replies.reserved(), true)) {
            throw Instance.nameInUse(name);
        }
        return true;
    }

    /** From its registration on, the object itself keeps the name from being used again. */
    private void release(String name) throws Refusal {
        try {
            api.objects().release(name);
        } catch (Refusal usedUp) {
            // On some RTIs registering ends the reservation.
            usedUp.rethrowUnless(Refusal.Kind.NAME_NOT_RESERVED);
        }
    }

    public void update(KnownObject object, MemberValues values, byte[] tag, @Nullable Number time) throws Refusal {
        if (object.isKnown()) {
            api.objects().update(object.handle(), values, object.type()::member, tag, time);
        }
    }

    public void delete(KnownObject object, byte[] tag, @Nullable Number time) throws Refusal {
        try {
            api.objects().delete(object.handle(), tag, time);
        } catch (Refusal deletedMeanwhile) {
            // An operator can delete any object through the management objects.
            deletedMeanwhile.rethrowUnless(Refusal.Kind.NO_SUCH_OBJECT);
        }
        handles.remove(object.handle());
    }

    public void deleteOwn() throws Refusal {
        for (KnownObject object : handles.objects()) {
            if (object.mayDelete()) {
                delete(object, new byte[0], null);
            }
        }
    }

    /** An object that has left the regions is removed here, unless this federate owns some of it, and can be discovered again. */
    public void forgetOutOfScope(Queue<Callback> removals) throws Refusal {
        for (KnownObject object : handles.takeOutOfScope()) {
            try {
                if (object.isKnown() && object.openRequests().isEmpty()) {
                    forget(object);
                    removals.add(new Callback.Removed(object, Envelope.BLANK));
                }
            } catch (Refusal stays) {
                stays.rethrowUnless(Refusal.Kind.OWNS_ATTRIBUTES);
                handles.add(object);
            }
        }
    }

    public void forget(KnownObject object) throws Refusal {
        if (object.isKnown()) {
            handles.remove(object.handle());
            try {
                api.objects().forget(object.handle());
            } catch (Refusal deletedMeanwhile) {
                // Its owner has just deleted it, which comes to the same.
                deletedMeanwhile.rethrowUnless(Refusal.Kind.NO_SUCH_OBJECT);
            }
        }
    }
}
