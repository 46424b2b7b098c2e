package org.fomsmith.rti.hla.internal.handles;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** Converts times for one federate. The federation's type of time is looked up only once the federate uses logical time. */
public final class LogicalTimes {
    private final Api api;
    private @Nullable Membership membership;
    private @Nullable TimeType type;

    /** The last request, or the last grant if that came after it. It is null unless this federate regulates. */
    private @Nullable Number promised;

    private long requested;

    public LogicalTimes(Api api) {
        this.api = api;
    }

    public void joinAs(Membership joiner) {
        membership = joiner;
    }

    private Membership membership() {
        return requireNonNull(membership, "This federate has not joined");
    }

    public TimeType type() throws Refusal {
        if (type == null) {
            type = TimeType.of(api.time().typeName(), membership());
        }
        return type;
    }

    public void noteRegulating(Number time) {
        promised = time;
    }

    public boolean isRegulating() {
        return promised != null;
    }

    public void noteRequest(long nanos) throws Refusal {
        requested = nanos;
        promised = isRegulating() ? type().time(nanos) : null;
    }

    /** The nanoseconds of a grant. Late in a run a double cannot hold those of the request, which then stand for it. */
    public long noteGrant(Number time) {
        promised = isRegulating() ? time : null;
        long nanos = toNanos(time);
        return type != null && nanos == toNanos(type.time(requested)) ? requested : nanos;
    }

    /** The RTI's form of a message's time. */
    public Number timestamp(long nanos) throws Refusal {
        return promised == null ? type().time(nanos) : type().timestamp(nanos, promised);
    }

    public long toNanos(@Nullable Number time) {
        return time == null
                ? TimePort.NONE
                : TimeType.toNanos(time, membership().timeUnit());
    }

    /** From the standard encoding, with or without a count before it. It is zero for an empty value, and where logical time is not used. */
    public long decode(ByteBuffer value) {
        return type == null || value.limit() < Long.BYTES ? 0 : type.decode(value.getLong(value.limit() - Long.BYTES));
    }

    public void save(SaveOutput out) {
        out.writeLong(requested);
        out.writeNullable(promised, time -> out.writeLong(TimeType.bitsOf(time)));
    }

    public void restore(SaveInput in) throws Refusal {
        requested = in.readLong();
        promised = in.readBoolean() ? type().ofBits(in.readLong()) : null;
    }
}
