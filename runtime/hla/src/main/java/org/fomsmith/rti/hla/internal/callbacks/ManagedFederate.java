package org.fomsmith.rti.hla.internal.callbacks;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** One federate, as far as its management object has reported it. */
public final class ManagedFederate {
    private final String instanceName;
    private final long discovered = System.nanoTime();
    private @Nullable String name;
    private long time = TimePort.UNKNOWN;
    private long firstBound = TimePort.UNKNOWN;
    private long requested;
    private long lookahead;
    private boolean regulating = true;
    private boolean answered;

    ManagedFederate(String instanceName, @Nullable String name) {
        this.instanceName = instanceName;
        this.name = name;
    }

    /** Takes the value of one attribute of the management object. */
    void read(String attribute, ByteBuffer value, LogicalTimes times) {
        switch (attribute) {
            case ManagementFormat.NAME ->
                name = UTF_16BE.decode(value.position(Integer.BYTES)).toString();
            case ManagementFormat.REGULATING -> regulating = value.getInt() != 0;
            case ManagementFormat.LOGICAL_TIME -> time = times.decode(value);
            case ManagementFormat.LOOKAHEAD -> lookahead = times.decode(value);
            case ManagementFormat.ADVANCING_TIME -> requested = times.decode(value);
            default -> throw new IllegalArgumentException(attribute + " is not read");
        }
    }

    void noteAsked() {
        answered = false;
    }

    void noteAnswered() {
        answered = true;
        firstBound = firstBound == TimePort.UNKNOWN ? bound() : firstBound;
    }

    /** Whether it was discovered less than so long ago, and its time has not come yet. */
    boolean isAwaited(Duration patience) {
        return time == TimePort.UNKNOWN && System.nanoTime() - discovered < patience.toNanos();
    }

    String instanceName() {
        return instanceName;
    }

    @Nullable
    String name() {
        return name;
    }

    /** Empty until its name is known. */
    Optional<Peer> asPeer() {
        return Optional.ofNullable(name).map(known -> new Peer(known, answered ? bound() : TimePort.UNKNOWN));
    }

    boolean isReportedToRegulate() {
        return regulating && time != TimePort.UNKNOWN;
    }

    public long time() {
        return time;
    }

    /** Its bound when it first answered. */
    public long firstBound() {
        return firstBound;
    }

    long bound() {
        if (time == TimePort.UNKNOWN) {
            return time;
        }
        return regulating ? Math.max(time, requested) + lookahead : TimePort.NONE;
    }

    /** Where regulation is not reported, only a regulator has a lookahead. */
    void inferRegulation() {
        regulating = lookahead > 0;
    }
}
