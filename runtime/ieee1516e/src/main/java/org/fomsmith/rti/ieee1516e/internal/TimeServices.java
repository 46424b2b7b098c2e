package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.LogicalTime;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.TimeQueryReturn;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** The time services. Where the RTI has no GALT, a joiner finds the federation's time through the management objects. */
final class TimeServices implements TimePort {
    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Calls calls;
    private final Answers answers;
    private final Roster roster;

    /** Null unless this federate regulates. */
    private @Nullable LogicalTime<?, ?> lastRequest;

    TimeServices(Vendor vendor, Knowledge known, Calls calls, Answers answers, Roster roster) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
        this.calls = calls;
        this.answers = answers;
        this.roster = roster;
    }

    @Override
    public long enable(boolean constrained, long lookahead, long step) {
        return calls.call("enable", "time management", () -> {
            TimeType type = known.timeType(rti);
            LogicalTime<?, ?> time = type.time(0);
            if (constrained || vendor.dropsTimestampsUnlessConstrained()) {
                rti.enableAsynchronousDelivery();
                rti.enableTimeConstrained();
                time = awaitEnabled("constrain this federate");
                vendor.prepareTimestampOrder(constrained);
            }
            if (lookahead > 0) {
                rti.enableTimeRegulation(type.lookahead(lookahead, step));
                time = awaitEnabled("let this federate regulate");
                lastRequest = time;
            }
            return known.nanos(time);
        });
    }

    private LogicalTime<?, ?> awaitEnabled(String what) throws RTIexception {
        answers.await(what, () -> !known.enabledAt.isEmpty());
        return known.enabledAt.remove();
    }

    boolean isRegulating() {
        return lastRequest != null;
    }

    /** The tag to send a message with, which has a time or none. */
    byte[] tag(byte[] tag, long nanos) {
        return nanos != NONE && !isRegulating() && vendor.carriesTimeInTags() ? PorticoTags.withTime(tag, nanos) : tag;
    }

    /** The RTI's form of a message's time, or null where it has none. */
    @Nullable
    LogicalTime<?, ?> timestamp(long nanos) throws RTIexception {
        if (nanos == NONE) {
            return null;
        }
        TimeType type = known.timeType(rti);
        return lastRequest == null ? type.time(nanos) : type.timestamp(nanos, lastRequest);
    }

    @Override
    public void request(long time) {
        calls.run("request", "time", () -> {
            if (vendor.admitsRegulatorsLocally()) {
                // A newcomer that is first heard of after this request would be taken to be beyond it.
                answers.take();
            }
            LogicalTime<?, ?> wanted = known.timeType(rti).time(time);
            rti.timeAdvanceRequest(wanted);
            lastRequest = isRegulating() ? wanted : null;
        });
    }

    @Override
    public long firstSafeStamp() {
        return vendor.admitsRegulatorsLocally()
                ? calls.call(
                        "query", "the federation's time", () -> roster.leastOfRegulators(Roster.Member::firstBound))
                : NONE;
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return vendor.keepsOrderOfEqualTimes();
    }

    @Override
    public long galt() {
        return calls.call("query", "GALT", () -> {
            if (!vendor.hasGalt()) {
                return vendor.grantBound();
            }
            TimeQueryReturn answer = rti.queryGALT();
            return answer.timeIsValid ? known.nanos(answer.time) : NONE;
        });
    }

    @Override
    public long federationTime() {
        if (!vendor.hasGalt()) {
            return calls.call("query", "the federation's time", () -> roster.leastOfRegulators(Roster.Member::time));
        }
        long galt = galt();
        return galt == NONE ? NONE : galt - 1;
    }
}
