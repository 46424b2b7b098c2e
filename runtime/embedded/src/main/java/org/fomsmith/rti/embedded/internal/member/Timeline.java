package org.fomsmith.rti.embedded.internal.member;

import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.internal.mail.Mailbox;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;

/** One federate's logical time. Its execution's lock guards it. */
public final class Timeline {
    private static final long NONE = TimePort.NONE;

    /**
     * What the timelines of a federation have in common.
     *
     * @param unit the creator's unit of integer time, or zero
     * @param onWake hears that a message has come for a federate that has asked for the next one
     */
    public record Shared(Supplier<Stream<Timeline>> all, long unit, Network network, Runnable onWake) {}

    private enum Request {
        NONE,
        TIME,
        NEXT_MESSAGE
    }

    private final Membership membership;
    private final Mailbox inbox;
    private final Shared federation;

    private boolean constrained;
    private long lookahead = NONE;
    private Request pending = Request.NONE;
    private long granted;
    private long requested;

    Timeline(Membership membership, Mailbox inbox, Shared federation) {
        this.membership = membership;
        this.inbox = inbox;
        this.federation = federation;
    }

    /** A regulator starts where nothing that it sends can be in a constrained federate's past. */
    public long enable(TimePort.Role role) {
        checkUnit();
        boolean asksAsRegulator = role.seeksFederationTime() && !reportsTimes() && galt() != NONE;
        constrained = role.isConstrained();
        lookahead = role.lookahead();
        if (isRegulating() || asksAsRegulator) {
            granted = others().filter(other -> other.constrained)
                    .mapToLong(other -> other.granted)
                    .max()
                    .orElse(0);
            requested = granted;
        }
        return granted;
    }

    /** A standard RTI tells federates' times only through its management objects, and the unkind one is an RTI without them. */
    private boolean reportsTimes() {
        return federation.network().unkindness() == null;
    }

    private void checkUnit() {
        long unit = federation.unit();
        if (unit == 0) {
            membership.warnOfFloatTime();
        }
        if (unit != 0 && membership.timeUnit() == 0) {
            throw membership.noTimeUnit();
        }
        if (unit != 0 && membership.timeUnit() != unit) {
            throw new RtiException("\"" + membership.federateName() + "\" counts time in units of "
                    + Nanos.inWords(membership.timeUnit()) + ", but the federation's creator in units of "
                    + Nanos.inWords(unit));
        }
    }

    public void request(long time, boolean orNextMessage) {
        if (pending != Request.NONE || time <= granted) {
            throw new RtiException("\"%s\" cannot request %s: it was granted %s and has requested %s"
                    .formatted(
                            membership.federateName(),
                            Nanos.inWords(time),
                            Nanos.inWords(granted),
                            Nanos.inWords(requested)));
        }
        requested = time;
        pending = orNextMessage ? Request.NEXT_MESSAGE : Request.TIME;
    }

    public long galt() {
        return leastOfRegulators(Timeline::bound);
    }

    public long federationTime() {
        return reportsTimes() ? leastOfRegulators(other -> other.granted) : NONE;
    }

    /** Keeps a message until its time is asked for. */
    void hold(long time, String sender, Callback message) {
        inbox.addInTimeOrder(time, sender, message);
        if (awaitsMessage()) {
            federation.onWake().run();
        }
    }

    /** The earliest timestamp that it can still send, or NONE. */
    public long bound() {
        if (!isRegulating() || !awaitsMessage()) {
            return isRegulating() ? ownBound() : NONE;
        }
        // It can also be woken by what any other regulator has yet to send. A longer chain only adds lookaheads.
        long woken = leastOfRegulators(Timeline::ownBound);
        return woken == NONE ? ownBound() : Math.min(ownBound(), Math.max(granted, woken) + lookahead);
    }

    /** Its bound if nobody sends it anything more. */
    private long ownBound() {
        return nextGrant() + lookahead;
    }

    private long nextGrant() {
        return awaitsMessage() ? Math.max(granted, Math.min(requested, inbox.nextInTimeOrder())) : requested;
    }

    boolean awaitsMessage() {
        return pending == Request.NEXT_MESSAGE;
    }

    /** Whether a message that it sends with this time goes in timestamp order, where the FOM wants that. */
    boolean orders(long time) {
        return time != NONE && isRegulating();
    }

    void checkStamp(long time) {
        if (orders(time) && time < requested + lookahead) {
            throw new RtiException("\"" + membership.federateName() + "\" cannot send for " + Nanos.inWords(time)
                    + ", which is before " + Nanos.inWords(requested + lookahead));
        }
    }

    public boolean hasReached(long time) {
        return granted >= time;
    }

    boolean isConstrained() {
        return constrained;
    }

    /** Delivers what can no longer be preceded, and grants the request once nothing more can come up to its time. */
    public void advance() {
        if (pending == Request.NONE) {
            return;
        }
        long galt = constrained ? galt() : NONE;
        long due = nextGrant();
        // Without lookahead a federate takes a time for which more may come, or a circle of such federates would never
        // move.
        long safe = galt == NONE ? due : Math.min(due, lookahead == 0 ? galt : galt - 1);
        inbox.releaseUpTo(safe);
        if (safe == due) {
            granted = due;
            requested = due;
            pending = Request.NONE;
            inbox.grantTime(due);
        }
    }

    public void save(SaveOutput out) {
        out.writeBoolean(constrained);
        out.writeLong(lookahead);
        out.writeEnum(pending);
        out.writeLong(granted);
        out.writeLong(requested);
    }

    public void restore(SaveInput in) {
        constrained = in.readBoolean();
        lookahead = in.readLong();
        pending = in.readEnum(Request.class);
        granted = in.readLong();
        requested = in.readLong();
    }

    private boolean isRegulating() {
        return lookahead != NONE;
    }

    private long leastOfRegulators(ToLongFunction<Timeline> time) {
        return others().filter(Timeline::isRegulating).mapToLong(time).min().orElse(NONE);
    }

    private Stream<Timeline> others() {
        return federation.all().get().filter(other -> !other.equals(this));
    }
}
