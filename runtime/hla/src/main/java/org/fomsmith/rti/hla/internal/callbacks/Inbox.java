package org.fomsmith.rti.hla.internal.callbacks;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes the RTI's callbacks, and only queues them: an RTI may not be called from a callback. */
public final class Inbox implements Callbacks {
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
    public void discoverFederates(Object type) {
        if (roster.watches(type)) {
            roster.instanceNames().forEach((object, name) -> discover(object, type, name, null));
        }
    }

    @Override
    public void discover(Object handle, Object classHandle, String name, @Nullable Object producer) {
        ClassHandles type = handles.objectClasses().find(classHandle);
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
    public void reflect(
            Object handle, Map<?, byte[]> map, byte @Nullable [] tag, @Nullable Number time, @Nullable Object sender) {
        roster.reflect(handle, map);
        KnownObject object = handles.find(handle);
        if (object != null) {
            MemberValues values = object.type().receive(map);
            if (!object.type().within().isEmpty()) {
                object.noteInScope(object.type().numbersOf(map.keySet()));
            }
            if (values.size() > 0) {
                arrivals.add(
                        tag,
                        arrivals.senderOr(sender),
                        time,
                        envelope -> new Callback.Reflected(object, values, envelope));
            }
        }
    }

    @Override
    public void receive(
            Object handle, Map<?, byte[]> map, byte @Nullable [] tag, @Nullable Number time, @Nullable Object sender) {
        ClassHandles type = handles.interactionClasses().find(handle);
        if (type != null) {
            MemberValues values = type.receive(map);
            arrivals.add(
                    tag,
                    arrivals.senderOr(sender),
                    time,
                    envelope -> new Callback.Received(type.number(), values, envelope));
        }
    }

    @Override
    public void remove(Object handle, byte @Nullable [] tag, @Nullable Number time, @Nullable Object sender) {
        roster.remove(handle);
        KnownObject object = handles.remove(handle);
        if (object != null) {
            arrivals.add(tag, arrivals.senderOr(sender), time, envelope -> new Callback.Removed(object, envelope));
        }
    }

    @Override
    public boolean namesSender(boolean claimed) {
        return arrivals.namesSender(claimed);
    }

    @Override
    public void answerReservation(String name, boolean succeeded) {
        replies.noteReservation(name, succeeded);
    }

    @Override
    public void tellOwner(Object object, Object attribute, @Nullable Object federate, boolean isRti) {
        replies.noteOwner(new Replies.Question(object, attribute), new Replies.Owner(federate, isRti));
    }

    @Override
    public void changeScope(Object handle, Set<?> attributes, boolean isInScope) {
        KnownObject object = handles.find(handle);
        if (object == null) {
            return;
        }
        boolean hasRegions = !object.type().within().isEmpty();
        if (isInScope) {
            object.noteInScope(object.type().numbersOf(attributes));
            handles.setOutOfScope(object, false);
            if (hasRegions) {
                notice(Callback.Notice.Kind.IN_SCOPE, handle, attributes, null);
            }
        } else if (hasRegions && object.noteOutOfScope(object.type().numbersOf(attributes))) {
            handles.setOutOfScope(object, true);
        }
    }

    @Override
    public void enableTime(Number time) {
        replies.noteEnabled(time);
    }

    @Override
    public void grant(Number time) {
        arrivals.addGrant(time);
    }

    @Override
    public void tellOfPoint(Callback news) {
        arrivals.later(() -> arrivals.add(news));
    }

    @Override
    public void answerRestoreRequest(String label, boolean taken) {
        if (taken) {
            saves.noteRequestTaken(label);
        } else {
            saves.noteRefused(label);
        }
    }

    @Override
    public void beginRestore() {
        saves.noteRestoreBegun();
    }

    @Override
    public void instruct(SavePort.Kind kind, String label, @Nullable String federateName) {
        saves.noteInstruction(kind, label, federateName != null ? federateName : roster.ownName());
    }

    @Override
    public void endSave(SavePort.Kind kind, String failure) {
        saves.noteEnd(kind, failure);
    }

    @Override
    public void loseConnection(String fault) {
        replies.noteFault(fault);
    }

    @Override
    public void notice(Callback.Notice.Kind kind, Object handle, Set<?> attributes, byte @Nullable [] tag) {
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
