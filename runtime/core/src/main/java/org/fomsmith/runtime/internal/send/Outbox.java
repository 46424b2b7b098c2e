package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.ownership.ObjectOwnership;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.reckoning.Truth;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/** The sending side's state of one object: which publications hold it, and what its next update carries. */
final class Outbox {
    private final ObjectState object;
    private final ObjectOwnership ownership;
    private @Nullable RegionState region;
    private final List<Holder> holders = new ArrayList<>(1);

    /** The attributes that have been set since the last update. */
    private final BitSet changed = new BitSet();

    /** The bytes of the changed values, which were encoded when they were set. Null while there is none. */
    private @Nullable MemberValues update;

    /** The attributes that a peer or the heartbeat wants sent again, if any. */
    private @Nullable BitSet requested;

    private @Nullable Succession succession;
    private UserTag nextTag = UserTag.NONE;
    private boolean pending;
    private boolean hasSent;
    private boolean withheld;

    private boolean moved;
    private boolean movedBeforeStart;

    /** The region is the one that this federate registered the object in, if any. */
    Outbox(ObjectState object, @Nullable RegionState region) {
        this.object = object;
        this.ownership = new ObjectOwnership(object);
        this.region = region;
        if (region != null) {
            region.retain();
        }
    }

    ObjectState object() {
        return object;
    }

    ObjectOwnership ownership() {
        return ownership;
    }

    /** It is made when it is first needed, as most objects never change hands. */
    Succession succession() {
        if (succession == null) {
            succession = new Succession();
        }
        return succession;
    }

    /** The user has given an attribute a value, even if it is the one that it had. */
    void noteSet(Attribute<?, ?> attribute) {
        if (succession != null) {
            succession.noteSet(attribute.index());
        }
    }

    /** Whether this federate owns an attribute and has set it, so that another's update of it is out of date. */
    boolean overrules(int attribute) {
        return holders.stream().anyMatch(holder -> holder.owns(attribute))
                && (succession == null || !succession.isInherited(attribute));
    }

    void addHolder(Holder holder) {
        holders.add(holder);
    }

    void removeHolder(Holder holder) {
        holders.remove(holder);
        holder.end();
    }

    /** A copy, so that listeners may add and remove meanwhile. */
    List<Holder> holders() {
        return List.copyOf(holders);
    }

    BitSet owned() {
        BitSet owned = new BitSet();
        holders.forEach(holder -> owned.or(holder.owned()));
        return owned;
    }

    /** Whether a publication of this federate has the privilege to delete the object. */
    boolean mayDelete() {
        return holders.stream().anyMatch(Holder::mayDelete);
    }

    /** An update that mixes publications has a timestamp if any of them wants one. */
    boolean wantsTimestamp() {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).offer().hasTimestamps()) {
                return true;
            }
        }
        return false;
    }

    long stamp(TimeDriver time) {
        long stamp = time.stamp();
        return stamp != TimePort.NONE && wantsTimestamp() ? stamp : TimePort.NONE;
    }

    /** Stores a checked value. It is encoded now, so that it fails here and not in a later tick. */
    <V> void set(Attribute<?, V> attribute, V value) {
        add(attribute.index(), MemberDescriptor.encode(attribute, value));
        object.values().set(attribute, value);
    }

    /** Sends an attribute's value again, if it has one. */
    <V> void repeat(Attribute<?, V> attribute) {
        V value = object.values().find(attribute);
        if (value != null) {
            add(attribute.index(), MemberDescriptor.encode(attribute, value));
        }
    }

    private void add(int index, byte[] bytes) {
        update = update == null ? new MemberValues(1) : update;
        if (changed.get(index)) {
            update.replace(index, bytes);
        } else {
            update.add(index, bytes);
            changed.set(index);
        }
    }

    boolean isChanged(int attribute) {
        return changed.get(attribute);
    }

    /** The values of the next update, or null if it has none. */
    @Nullable
    MemberValues update() {
        return update;
    }

    void request(BitSet attributes) {
        requested = requested == null ? new BitSet() : requested;
        requested.or(attributes);
    }

    /** Whether its changes wait, and only requests are answered. */
    boolean isWithheld() {
        return withheld;
    }

    void setWithheld(boolean isWithheld) {
        withheld = isWithheld;
    }

    /** Takes the requests for the owned attributes that have a value and have not changed. The changes stay, but no longer call for a tick. */
    BitSet takeRequestsForUnchanged() {
        BitSet wanted = requested == null ? new BitSet() : AttributeSet.common(requested, owned());
        wanted.and(object.entry().defined());
        BitSet answerable = object.withValues(wanted);
        answerable.andNot(changed);
        requested = null;
        pending = false;
        return answerable;
    }

    /** The attributes that have changed or been requested, as a copy. */
    BitSet due() {
        BitSet due = (BitSet) changed.clone();
        if (requested != null) {
            due.or(requested);
        }
        return due;
    }

    boolean isRequested() {
        return requested != null;
    }

    /** Whether a publication has each of its updates carry all its attributes. */
    boolean sendsAll() {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).offer().sendsAll()) {
                return true;
            }
        }
        return false;
    }

    UserTag nextTag() {
        return nextTag;
    }

    void tagNextUpdate(UserTag tag) {
        nextTag = tag;
    }

    /** When the next update's values hold. A move whose time of validity the user has given must go out as it is, for its own time. */
    double validAt(double byStamp) {
        Truth truth = moved && nextTag.validity() != null ? object.truth() : null;
        return truth == null ? byStamp : truth.time();
    }

    /** Whether the next tick has to look at it. */
    boolean isPending() {
        return pending;
    }

    void markPending() {
        pending = true;
    }

    /** The result is true for the first update. */
    boolean noteSent() {
        boolean isFirst = !hasSent;
        hasSent = true;
        return isFirst;
    }

    /** Takes a motion from {@code move}. One that was dated before the clock started must be dated again. */
    void move(Motion motion, double time, boolean beforeStart) {
        if (succession != null) {
            requireNonNull(object.reckoner()).binding().parts().forEach(part -> noteSet(part.attribute()));
        }
        Truth truth = object.truth();
        if (truth == null) {
            object.setTruth(new Truth(motion, time));
        } else {
            truth.set(motion, time);
        }
        moved = true;
        movedBeforeStart = beforeStart;
    }

    boolean hasMoved() {
        return moved;
    }

    boolean hasMovedBeforeStart() {
        return movedBeforeStart;
    }

    /** Ends what {@code move} began. */
    void forgetTruth() {
        object.setTruth(null);
        moved = false;
    }

    /** Feeds the update's motion to the object's model, so that the sender runs the same one as the receivers. */
    void reckon(double validAt, double now) {
        Reckoner reckoner = object.reckoner();
        if (reckoner != null && reckoner.binding().isIn(changed)) {
            reckoner.acceptOwn(object.values(), changed, validAt, now);
        }
    }

    /** Starts the next update. A tag waits for an update that is really sent, but a time of validity would not fit that one. */
    void clear() {
        if (nextTag.bytes().size() > 0 || nextTag.validity() != null) {
            nextTag = update != null ? UserTag.NONE : nextTag.withValidity(null);
        }
        changed.clear();
        requested = null;
        update = null;
        moved = false;
        pending = false;
    }

    /** All but its holders. */
    void save(SaveOutput out) {
        out.writeNullable(region, out::writeReference);
        out.writeBits(changed);
        out.writeNullable(update, values -> values.save(out));
        out.writeNullable(requested, out::writeBits);
        out.writeNullable(succession, each -> each.save(out));
        nextTag.save(out);
        List.of(pending, moved, movedBeforeStart).forEach(out::writeBoolean);
    }

    void restore(SaveInput in) {
        Optional.ofNullable(region).ifPresent(RegionState::release);
        region = in.readNullable(() -> in.readReference(RegionState.class));
        Optional.ofNullable(region).ifPresent(RegionState::retain);
        in.readInto(changed);
        update = in.readNullable(() -> MemberValues.read(in));
        requested = in.readNullable(in::readBits);
        succession = in.readNullable(() -> Succession.read(in));
        nextTag = UserTag.read(in);
        pending = in.readBoolean();
        moved = in.readBoolean();
        movedBeforeStart = in.readBoolean();
    }

    /** The object is gone. */
    void end() {
        for (Holder holder : holders()) {
            ownership.end(holder);
            removeHolder(holder);
        }
        if (region != null) {
            region.release();
        }
        clear();
    }
}
