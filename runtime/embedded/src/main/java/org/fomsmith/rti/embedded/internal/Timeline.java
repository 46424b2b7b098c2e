package org.fomsmith.rti.embedded.internal;

import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;

/** One federate's logical time. Its execution's lock guards it. */
final class Timeline implements TimePort {

    enum Request {
        NONE,
        TIME,
        NEXT_MESSAGE
    }

    private final Federate federate;
    private final Membership membership;

    private boolean constrained;
    private long lookahead = NONE;
    private Request pending = Request.NONE;
    private long granted;
    private long requested;

    Timeline(Federate federate, Membership membership) {
        this.federate = federate;
        this.membership = membership;
    }

    /** A regulator starts where nothing that it sends can be in a constrained federate's past. */
    @Override
    public long enable(Role role) {
        return federate.call(() -> {
            checkUnit();
            boolean asksAsRegulator =
                    role.seeksFederationTime() && !reportsTimes() && leastOfRegulators(Timeline::bound) != NONE;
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
        });
    }

    /** A standard RTI tells federates' times only through its management objects, and the unkind one is an RTI without them. */
    private boolean reportsTimes() {
        return federate.execution.network.unkindness() == null;
    }

    private void checkUnit() {
        long unit = federate.execution.timeUnit;
        if (unit == 0) {
            membership.warnOfFloatTime();
        }
        if (unit != 0 && membership.timeUnit() == 0) {
            throw membership.noTimeUnit();
        }
        if (unit != 0 && membership.timeUnit() != unit) {
            throw new RtiException(
                    "\"" + federate.name + "\" counts time in units of " + Nanos.inWords(membership.timeUnit())
                            + ", but the federation's creator in units of " + Nanos.inWords(unit));
        }
    }

    @Override
    public void request(long time) {
        request(Request.TIME, time);
    }

    @Override
    public void requestNextMessage(long time) {
        request(Request.NEXT_MESSAGE, time);
    }

    private void request(Request kind, long time) {
        federate.run(() -> {
            if (pending != Request.NONE || time <= granted) {
                throw new RtiException("\"%s\" cannot request %s: it was granted %s and has requested %s"
                        .formatted(
                                federate.name, Nanos.inWords(time), Nanos.inWords(granted), Nanos.inWords(requested)));
            }
            requested = time;
            pending = kind;
            federate.execution.grantTime();
        });
    }

    @Override
    public long firstSafeStamp() {
        return NONE;
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return federate.execution.network.unkindness() == null;
    }

    @Override
    public long galt() {
        return federate.query(() -> leastOfRegulators(Timeline::bound));
    }

    @Override
    public long federationTime() {
        return federate.query(() -> reportsTimes() ? leastOfRegulators(other -> other.granted) : NONE);
    }

    /** The earliest timestamp that it can still send, or NONE. */
    long bound() {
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
        return awaitsMessage() ? Math.max(granted, Math.min(requested, federate.inbox.nextInTimeOrder())) : requested;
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
            throw new RtiException("\"" + federate.name + "\" cannot send for " + Nanos.inWords(time)
                    + ", which is before " + Nanos.inWords(requested + lookahead));
        }
    }

    boolean hasReached(long time) {
        return granted >= time;
    }

    boolean isConstrained() {
        return constrained;
    }

    /** Delivers what can no longer be preceded, and grants the request once nothing more can come up to its time. */
    void advance() {
        if (pending == Request.NONE) {
            return;
        }
        long galt = constrained ? leastOfRegulators(Timeline::bound) : NONE;
        long due = nextGrant();
        // Without lookahead a federate takes a time for which more may come, or a circle of such federates would never
        // move.
        long safe = galt == NONE ? due : Math.min(due, lookahead == 0 ? galt : galt - 1);
        federate.inbox.releaseUpTo(safe);
        if (safe == due) {
            granted = due;
            requested = due;
            pending = Request.NONE;
            federate.inbox.grantTime(due);
        }
    }

    void save(SaveOutput out) {
        out.writeBoolean(constrained);
        out.writeLong(lookahead);
        out.writeEnum(pending);
        out.writeLong(granted);
        out.writeLong(requested);
    }

    void restore(SaveInput in) {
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
        return federate.execution.federates.stream()
                .filter(other -> !other.equals(federate))
                .map(other -> other.timeline);
    }
}
