package org.fomsmith.runtime.internal.send;

import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.objects.RequiredMembers;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.rti.RtiException;

/** Hands updates and deletions to the RTI, with their tags and timestamps. */
public final class Transmitter {
    private final Federation federation;
    private final Tags tags;
    private final Clocks clocks;
    private final TimeDriver time;
    private final LostValues lost;
    private final RequiredMembers required;

    public Transmitter(
            Federation federation,
            Tags tags,
            Clocks clocks,
            TimeDriver time,
            LostValues lost,
            RequiredMembers required) {
        this.required = required;
        this.federation = federation;
        this.tags = tags;
        this.clocks = clocks;
        this.time = time;
        this.lost = lost;
    }

    /** Refuses a tag that could not be sent as it is. */
    UserTag checked(FomDescriptor.Tag kind, UserTag tag) {
        return tags.checked(kind, tag);
    }

    /** If the RTI refuses an update, its values are sent singly, so that a bad one costs only itself. */
    void update(Outbox outbox, MemberValues values, long stamp) {
        ObjectState object = outbox.object();
        byte[] tag = tags.write(FomDescriptor.Tag.UPDATE, outbox.nextTag(), clocks.instant());
        try {
            federation.rti().update(object.instance(), values, tag, stamp);
            object.entry().meter().countSent(values);
            if (outbox.noteSent() && object.isRegisteredHere()) {
                required.check(object);
            }
        } catch (RtiException e) {
            if (values.size() == 1 || !Problems.isRefusal(e)) {
                lost.report(object, object.attribute(values.member(0)), e);
                return;
            }
            for (int i = 0; i < values.size(); i++) {
                MemberValues one = new MemberValues(1);
                one.add(values.member(i), values.value(i));
                update(outbox, one, stamp);
            }
        }
    }

    void delete(Outbox outbox, UserTag tag) {
        federation
                .rti()
                .delete(
                        outbox.object().instance(),
                        tags.write(FomDescriptor.Tag.DELETE, tag, clocks.liveInstant()),
                        outbox.stamp(time));
    }
}
