package org.fomsmith.runtime.internal.send;

import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.value.Bytes;

/** Hands updates and deletions to the RTI, with their tags and timestamps. */
public final class Transmitter {
    private final Federation federation;
    private final Tags tags;
    private final Clocks clocks;
    private final TimeDriver time;

    public Transmitter(Federation federation, Tags tags, Clocks clocks, TimeDriver time) {
        this.federation = federation;
        this.tags = tags;
        this.clocks = clocks;
        this.time = time;
    }

    /** Refuses a tag that could not be sent as it is. */
    Bytes checked(FomDescriptor.Tag kind, Bytes tag) {
        return tags.checked(kind, tag);
    }

    void update(Outbox outbox, MemberValues values, long stamp) {
        byte[] tag = tags.write(FomDescriptor.Tag.UPDATE, outbox.nextTag(), clocks.instant());
        federation.rti().update(outbox.object().instance(), values, tag, stamp);
        outbox.object().entry().meter().countSent(values);
    }

    void delete(Outbox outbox, Bytes tag) {
        federation
                .rti()
                .delete(
                        outbox.object().instance(),
                        tags.write(FomDescriptor.Tag.DELETE, tag, clocks.liveInstant()),
                        outbox.stamp(time));
    }
}
