package org.fomsmith.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.TimePort;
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
    /** The attributes that a peer or the heartbeat wants sent again. */
    final BitSet requested = new BitSet();
    /** The bytes of changed values, which were encoded when they were set. */
    final Map<Integer, byte[]> encoded = new HashMap<>();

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
    long stamp(Timekeeper timekeeper) {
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
        encoded.put(attribute.index(), Sender.encode(attribute, value));
        object.values.put(attribute, value);
        changed.set(attribute.index());
    }

    void sent() {
        changed.clear();
        requested.clear();
        encoded.clear();
        nextTag = Bytes.EMPTY;
    }

    /** The object is gone. */
    void end() {
        holdings.forEach(Holding::end);
        holdings.clear();
        truth = null;
        sent();
    }
}
