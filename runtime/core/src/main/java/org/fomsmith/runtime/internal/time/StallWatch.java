package org.fomsmith.runtime.internal.time;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** Reports, once for each hold, a clock that the federation has held past a timeout. */
final class StallWatch {
    private final Federation federation;
    private final Problems problems;
    private final Clocks clocks;
    private final long timeout;
    private double heldSince = Double.NaN;
    private boolean asked;

    private boolean reported;

    /** What was last checked. */
    private @Nullable Progress progress;

    StallWatch(Federation federation, Problems problems, Clocks clocks, long timeout) {
        this.federation = federation;
        this.problems = problems;
        this.clocks = clocks;
        this.timeout = timeout;
    }

    /** The present stall, if there is one. It is described anew, as those who held the clock at first may have left. */
    @Nullable
    String report() {
        if (!reported || !federation.isJoined() || federation.isHeld()) {
            return null;
        }
        return describe(Duration.ofSeconds((long) (clocks.wallOutsideSaves() - heldSince))
                .toNanos());
    }

    /** The progress is null while the federation's time is not known. */
    void check(@Nullable Progress present, boolean held) {
        progress = present;
        if (!held) {
            heldSince = Double.NaN;
            asked = false;
            reported = false;
            return;
        }
        heldSince = Double.isNaN(heldSince) ? clocks.wallOutsideSaves() : heldSince;
        long heldFor = Nanos.of(clocks.wallOutsideSaves() - heldSince);
        if (!asked && heldFor >= timeout / 2) {
            // Some RTIs have to ask the peers, so the question is put well before its answer is needed.
            asked = true;
            federation.rti().peers().ask();
        } else if (!reported && heldFor >= timeout) {
            reported = true;
            problems.report(Problem.Kind.STALL, describe(timeout), null);
        }
    }

    private String describe(long heldFor) {
        List<Peer> peers = federation.rti().peers().list();
        long time = progress == null ? 0 : progress.time();
        long wanted = progress != null && progress.isPending() ? progress.requested() : time;
        String state = progress == null
                ? "It does not know the federation's time yet."
                : progress.isPending()
                        ? "It has requested "
                                + (wanted == Nanos.END ? "the time of the next message" : Nanos.inWords(wanted))
                                + ", and its last grant was " + Nanos.inWords(progress.granted()) + "."
                        : "It waits for the regulators to move on.";
        String behind = peers.stream()
                .filter(peer -> peer.bound() != TimePort.NONE && peer.bound() <= wanted)
                .map(peer -> "\"" + peer.name() + "\" ("
                        + (peer.bound() == TimePort.UNKNOWN
                                ? "does not answer"
                                : "can still send for " + Nanos.inWords(peer.bound()))
                        + ")")
                .collect(joining(", "));
        return "The time of \"%s\" has been held at %s for %s. %s %s"
                .formatted(
                        federation.membership().federateName(),
                        Nanos.inWords(time),
                        Nanos.inWords(Math.max(timeout, heldFor)),
                        state,
                        behind.isEmpty() ? "The RTI does not tell who is behind." : "Behind: " + behind + ".");
    }
}
