package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.TimeQueryReturn;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.fomsmith.rti.ieee1516e.internal.callbacks.ManagedFederate;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.TimePort;

/**
 * Reads GALT, and the regulators' times from their management objects. GALT does not tell those times: it is ahead of them by lookaheads
 * that a joiner cannot know.
 */
public record StandardTimeBounds(RTIambassador rti, LogicalTimes times, Roster roster, Answers answers)
        implements TimeBounds {
    /** A joiner waits so long for the first management object. It can do without. */
    private static final Duration PATIENCE = Duration.ofMillis(250);

    @Override
    public long galt() throws RTIexception {
        TimeQueryReturn answer = rti.queryGALT();
        return answer.timeIsValid ? times.toNanos(answer.time) : TimePort.NONE;
    }

    @Override
    public boolean tellsTimeOnlyToRegulators() throws RTIexception {
        if (galt() == TimePort.NONE) {
            return false;
        }
        answers.await("show its management objects", () -> !roster.isAwaited(PATIENCE));
        answers.await("report the federates' times", () -> leastTime() != TimePort.UNKNOWN);
        return !roster.hasMembers();
    }

    @Override
    public long federationTime() throws RTIexception {
        return roster.hasMembers() ? leastTime() : TimePort.NONE;
    }

    private long leastTime() throws RTIexception {
        return roster.leastOfRegulators(ManagedFederate::time);
    }
}
