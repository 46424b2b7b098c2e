package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/**
 * Finds the attributes that have been sent twice with one timestamp. The standard lets an RTI deliver those in either order, so a receiver
 * can be left with the older value.
 */
final class Ties {
    private final Map<Outbox, BitSet> sent = new HashMap<>();
    private final Map<Outbox, BitSet> tied = new LinkedHashMap<>();
    private long lastStamp = TimePort.NONE;
    private long tiedStamp = TimePort.NONE;

    void note(Outbox outbox, MemberValues update, long stamp) {
        if (stamp != lastStamp) {
            sent.clear();
            lastStamp = stamp;
        }
        BitSet earlier = sent.computeIfAbsent(outbox, first -> new BitSet());
        for (int i = 0; i < update.size(); i++) {
            if (earlier.get(update.member(i))) {
                tied.computeIfAbsent(outbox, first -> new BitSet()).set(update.member(i));
                tiedStamp = stamp;
            }
            earlier.set(update.member(i));
        }
    }

    /** Hands over the ties once a later timestamp can settle them. */
    void resendBefore(long stamp, BiConsumer<Outbox, BitSet> resend) {
        if (stamp > tiedStamp && !tied.isEmpty()) {
            tied.forEach(resend);
            tied.clear();
        }
    }

    void save(SaveOutput out) {
        for (Map<Outbox, BitSet> attributes : List.of(sent, tied)) {
            out.writeAll(
                    attributes.keySet().stream()
                            .filter(outbox -> !outbox.object().isRemoved())
                            .toList(),
                    outbox -> {
                        out.writeReference(outbox);
                        out.writeBits(requireNonNull(attributes.get(outbox)));
                    });
        }
        out.writeLong(lastStamp);
        out.writeLong(tiedStamp);
    }

    void restore(SaveInput in) {
        for (Map<Outbox, BitSet> attributes : List.of(sent, tied)) {
            attributes.clear();
            in.readEach(() -> attributes.put(in.readReference(Outbox.class), in.readBits()));
        }
        lastStamp = in.readLong();
        tiedStamp = in.readLong();
    }
}
