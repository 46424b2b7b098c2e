package org.fomsmith.rti.hla.internal.portico;

import java.util.function.ToLongFunction;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.ManagedFederate;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.services.Answers;
import org.fomsmith.rti.hla.internal.services.TimeBounds;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;

/** Portico has no GALT, and each federate works out by itself where a new regulator starts. So a joiner asks the others. */
record PorticoTimeBounds(
        PorticoInternals internals, PorticoFederates federates, PorticoQueue queue, Roster roster, Answers answers)
        implements TimeBounds {
    /** The time that the grants of a federate which does not regulate stay below. */
    @Override
    public long galt() {
        double bound = internals.lowestBound();
        return bound == Double.MAX_VALUE ? TimePort.NONE : Nanos.of(bound);
    }

    @Override
    public long federationTime() throws Refusal {
        return leastOfRegulators(ManagedFederate::time, PorticoFederates.Heard::time);
    }

    @Override
    public long firstSafeStamp() throws Refusal {
        return leastOfRegulators(ManagedFederate::firstBound, PorticoFederates.Heard::bound);
    }

    /** Without management objects nobody can be asked, and what has been heard must do. */
    private long leastOfRegulators(
            ToLongFunction<ManagedFederate> reported, ToLongFunction<PorticoFederates.Heard> heard) throws Refusal {
        long least = roster.leastOfRegulators(reported);
        return roster.hasMembers()
                ? least
                : federates.others().stream()
                        .filter(PorticoFederates.Heard::regulates)
                        .mapToLong(heard)
                        .min()
                        .orElse(TimePort.NONE);
    }

    @Override
    public boolean tellsTimeOnlyToRegulators() {
        return false;
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return true;
    }

    @Override
    public boolean dropsTimestampsUnlessConstrained() {
        return true;
    }

    @Override
    public void receiveWithoutRequests() {
        internals.receiveWithoutRequests();
    }

    /** A newcomer that is first heard of after the request would be taken to be beyond it. */
    @Override
    public void beforeRequest() throws Refusal {
        answers.take();
    }

    @Override
    public void checkTakesZeroLookahead() {
        throw new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "Portico has no lookahead of zero, and no working next-message request. Give nextEvent a positive lookahead.",
                null);
    }

    /**
     * Portico's own request looks at the queue once, and passes what arrives later. Nothing more can come before the others' bounds. Those are
     * read first, as all that was sent before them is in the queue by then.
     */
    @Override
    public long inPlaceOfNextMessage(long wanted) {
        long bound = federates.others().stream()
                .filter(PorticoFederates.Heard::regulates)
                .mapToLong(PorticoFederates.Heard::bound)
                .min()
                .orElse(wanted);
        long safe = Math.min(Math.min(wanted, bound), Nanos.of(queue.nextTimestamp()));
        double now = (Double) Reflection.call(internals.timeStatus(), "getCurrentTime");
        return Math.max(safe, Nanos.of(now + Math.max(1e-9, Math.ulp(now))));
    }
}
