package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The state machine of an event-driven clock: where it is, and what it has asked for. It knows no RTI. */
final class Jumper implements Progress {
    private final long start;
    private long time;
    private long granted;
    private long requested;
    private boolean pending;

    /** The RTI has put the federate at a logical time, and its clock starts there or later. */
    Jumper(long logicalTime, long start) {
        this.start = Math.max(logicalTime, start);
        this.time = this.start;
        this.granted = logicalTime;
        this.requested = logicalTime;
    }

    long start() {
        return start;
    }

    @Override
    public long time() {
        return time;
    }

    @Override
    public long granted() {
        return granted;
    }

    @Override
    public long requested() {
        return requested;
    }

    @Override
    public boolean isPending() {
        return pending;
    }

    /** Whether the clock has used up its grant, and can go further. */
    boolean needsGrant() {
        return !pending && time >= granted && time < Nanos.END;
    }

    void request(long wanted) {
        requested = wanted;
        pending = true;
    }

    void grant(long given) {
        granted = Math.max(granted, given);
        pending = false;
    }

    /** Jumps to the grant, or to an event before it that has become known since the request. The result is the length of the jump. */
    long advance(long nextEvent) {
        long jump = Math.max(0, Math.min(granted, nextEvent) - time);
        time += jump;
        return jump;
    }

    void save(SaveOutput out) {
        out.writeLong(start);
        out.writeLong(time);
        out.writeLong(granted);
        out.writeLong(requested);
        out.writeBoolean(pending);
    }

    static Jumper read(SaveInput in) {
        Jumper jumper = new Jumper(0, in.readLong());
        jumper.time = in.readLong();
        jumper.granted = in.readLong();
        jumper.requested = in.readLong();
        jumper.pending = in.readBoolean();
        return jumper;
    }
}
