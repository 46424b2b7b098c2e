package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** Who has last sent each attribute of an object that has had updates from several federates. */
final class Senders {
    private final Map<Integer, String> byAttribute = new HashMap<>();

    /** Starts with the one federate that has sent all so far. */
    Senders(String first, BitSet sent) {
        sent.stream().forEach(attribute -> byAttribute.put(attribute, first));
    }

    @Nullable
    String of(int attribute) {
        return byAttribute.get(attribute);
    }

    List<String> all() {
        return byAttribute.values().stream().distinct().sorted().toList();
    }

    /** Notes an update, and gives those of its attributes that came from another federate before. */
    BitSet note(String sender, BitSet carried) {
        BitSet handedOver = new BitSet();
        carried.stream().forEach(attribute -> {
            String last = byAttribute.put(attribute, sender);
            handedOver.set(attribute, last != null && !last.equals(sender));
        });
        return handedOver;
    }

    void save(SaveOutput out) {
        out.writeMap(byAttribute, (attribute, sender) -> {
            out.writeInt(attribute);
            out.writeString(sender);
        });
    }

    static Senders read(SaveInput in) {
        Senders read = new Senders("", new BitSet());
        in.readEach(() -> read.byAttribute.put(in.readInt(), in.readString()));
        return read;
    }
}
