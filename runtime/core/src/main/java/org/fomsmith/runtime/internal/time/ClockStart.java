package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Takes a clock into logical time: it enables the time services, and finds the time to start at. */
final class ClockStart {
    private enum Phase {
        /** The federate has joined without logical time. */
        DORMANT,
        /** The time services are enabled, and peers have yet to tell their times. */
        SEEKING,
        STARTED
    }

    private final Federation federation;
    private final boolean constrained;
    private final long lookahead;
    private final long grid;
    private Phase phase = Phase.DORMANT;
    private StartRule rule = StartRule.FEDERATION_TIME;
    private long logicalTime;

    /** The lookahead is {@link TimePort#NONE} for a clock that does not regulate. */
    ClockStart(Federation federation, boolean constrained, long lookahead, long grid) {
        this.federation = federation;
        this.constrained = constrained;
        this.lookahead = lookahead;
        this.grid = grid;
    }

    void enable(StartRule start) {
        if (phase != Phase.DORMANT) {
            throw new IllegalStateException(TimeDriver.NOT_DORMANT);
        }
        boolean seeks = start.kind() == StartRule.Kind.FEDERATION_TIME;
        logicalTime = port().enable(new TimePort.Role(constrained, lookahead, grid, seeks));
        rule = start;
        phase = Phase.SEEKING;
    }

    /** Where the RTI has put the federate. */
    long logicalTime() {
        return logicalTime;
    }

    /** The time to start at, on the grid. It is given once, as soon as it is known, and is {@link TimePort#UNKNOWN} otherwise. */
    long tryToStart() {
        if (phase != Phase.SEEKING) {
            return TimePort.UNKNOWN;
        }
        long start = switch (rule.kind()) {
            case STATED_TIME -> rule.nanos();
            case FEDERATION_TIME -> federationTime();
            case NEXT_MULTIPLE_ABOVE_GALT -> nextMultipleAboveGalt();
        };
        phase = start == TimePort.UNKNOWN ? Phase.SEEKING : Phase.STARTED;
        return start == TimePort.UNKNOWN ? start : start / grid * grid;
    }

    /** A regulator starts beyond the others if they may have passed its earliest timestamp before they heard of it. */
    private long federationTime() {
        long others = port().federationTime();
        long safe = lookahead == TimePort.NONE ? TimePort.NONE : port().firstSafeStamp();
        if (others == TimePort.UNKNOWN || safe == TimePort.UNKNOWN) {
            return TimePort.UNKNOWN;
        }
        if (safe != TimePort.NONE && safe > logicalTime + lookahead) {
            return safe + grid - 1;
        }
        return others == TimePort.NONE ? logicalTime : others;
    }

    /** Without another regulator there is no GALT, and nobody to be ahead of. */
    private long nextMultipleAboveGalt() {
        long step = rule.nanos();
        long reported = port().firstSafeStamp();
        if (reported == TimePort.UNKNOWN) {
            return TimePort.UNKNOWN;
        }
        if (!federation.rti().peers().hasRegulator()) {
            return logicalTime + Math.floorMod(-logicalTime, step);
        }
        return (Math.max(logicalTime, reported == TimePort.NONE ? port().galt() : reported) / step + 1) * step;
    }

    /** Gives up waiting for the peers' times. */
    void stopSeeking() {
        phase = phase == Phase.SEEKING ? Phase.STARTED : phase;
    }

    boolean isDormant() {
        return phase == Phase.DORMANT;
    }

    boolean isSeeking() {
        return phase == Phase.SEEKING;
    }

    boolean hasStarted() {
        return phase == Phase.STARTED;
    }

    private TimePort port() {
        return federation.rti().time();
    }

    void save(SaveOutput out) {
        out.writeEnum(phase);
        out.writeEnum(rule.kind());
        out.writeLong(rule.nanos());
        out.writeLong(logicalTime);
    }

    void restore(SaveInput in) {
        phase = in.readEnum(Phase.class);
        rule = new StartRule(in.readEnum(StartRule.Kind.class), in.readLong());
        logicalTime = in.readLong();
    }
}
