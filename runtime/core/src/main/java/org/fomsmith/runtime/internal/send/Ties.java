package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;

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
}
