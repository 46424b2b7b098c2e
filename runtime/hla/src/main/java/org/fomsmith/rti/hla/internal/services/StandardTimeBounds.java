package org.fomsmith.rti.hla.internal.services;

import java.time.Duration;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.ManagedFederate;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.TimePort;

/**
 * Reads GALT, and the regulators' times from their management objects. GALT does not tell those times: it is ahead of them by lookaheads
 * that a joiner cannot know.
 */
public record StandardTimeBounds(Api api, LogicalTimes times, Roster roster, Answers answers) implements TimeBounds {
    /** A joiner waits so long for the first management object. It can do without. */
    private static final Duration PATIENCE = Duration.ofMillis(250);

    @Override
    public long galt() throws Refusal {
        return api.time().galt().map(times::toNanos).orElse(TimePort.NONE);
    }

    @Override
    public boolean tellsTimeOnlyToRegulators() throws Refusal {
        if (galt() == TimePort.NONE) {
            return false;
        }
        answers.await("show its management objects", () -> !roster.isAwaited(PATIENCE));
        answers.await("report the federates' times", () -> leastTime() != TimePort.UNKNOWN);
        return !roster.hasMembers();
    }

    @Override
    public long federationTime() throws Refusal {
        return roster.hasMembers() ? leastTime() : TimePort.NONE;
    }

    private long leastTime() throws Refusal {
        return roster.leastOfRegulators(ManagedFederate::time);
    }
}
