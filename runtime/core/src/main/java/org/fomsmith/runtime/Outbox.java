package org.fomsmith.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The sending side of one object: which publications hold its attributes, and what the next update carries. */
final class Outbox {
    final ObjectState object;
    final List<Holding<?>> holdings = new ArrayList<>(1);
    /** The attributes that have been set since the last update. */
    final BitSet changed = new BitSet();
    /** The attributes that a peer or the heartbeat wants sent again, if any. */
    @Nullable
    BitSet requested;

    /** The bytes of the changed values, which were encoded when they were set. Null while there is none. */
    @Nullable
    MemberValues update;

    /** Whether the next tick has to look at it. */
    boolean pending;

    Bytes nextTag = Bytes.EMPTY;
    /** The last motion given to move(), unless the attributes have been set directly since. */
    @Nullable
    Motion truth;
    /** The truth as it was last sent. */
    @Nullable
    Motion sentTruth;

    boolean moved;

    /** Whether the truth was dated by a clock that had not started. */
    boolean datedEarly;

    Outbox(ObjectState object) {
        this.object = object;
    }

    @Nullable
    Holding<?> holderOf(int attribute) {
        for (Holding<?> holding : holdings) {
            if (holding.owned.get(attribute)) {
                return holding;
            }
        }
        return null;
    }

    /** An update that mixes publications has a timestamp if any of them wants one. */
    long stamp(TimeDriver timekeeper) {
        for (int i = 0; i < holdings.size(); i++) {
            if (holdings.get(i).publication.hasTimestamps()) {
                return timekeeper.stamp();
            }
        }
        return TimePort.NONE;
    }

    BitSet owned() {
        BitSet owned = new BitSet();
        holdings.forEach(holding -> owned.or(holding.owned));
        return owned;
    }

    /** Stores a checked value, which fails here and not in a later tick if it cannot be sent. */
    <V> void set(Attribute<?, V> attribute, V value) {
        add(attribute.index(), MemberDescriptor.encode(attribute, value));
        object.values.set(attribute, value);
    }

    /** Sends an attribute's value again, if it has one. */
    <V> void repeat(Attribute<?, V> attribute) {
        V value = object.values.find(attribute);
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

    void request(BitSet attributes) {
        requested = requested == null ? new BitSet() : requested;
        requested.or(attributes);
    }

    boolean wantsMoreThanChanges() {
        boolean more = requested != null;
        for (int i = 0; i < holdings.size(); i++) {
            more |= holdings.get(i).publication.sendsAll();
        }
        return more;
    }

    /** A tag waits for an update that is really sent. */
    void sent() {
        if (update != null && nextTag.size() > 0) {
            nextTag = Bytes.EMPTY;
        }
        changed.clear();
        requested = null;
        update = null;
        moved = false;
        pending = false;
    }

    /** The object is gone. */
    void end() {
        holdings.forEach(Holding::end);
        holdings.clear();
        truth = null;
        sent();
    }
}
