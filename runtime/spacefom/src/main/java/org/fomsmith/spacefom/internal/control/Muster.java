package org.fomsmith.spacefom.internal.control;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.rti.RtiException;

/** Registers the points of the initialization for those who are there, once the required federates are. */
final class Muster {
    private final Ambassador ambassador;
    private final List<String> required;
    private final List<SyncPoint> points;
    private boolean canListPeers = true;
    private String refusal = "";

    Muster(Ambassador ambassador, List<String> required, List<SyncPoint> points) {
        this.ambassador = ambassador;
        this.required = required;
        this.points = points;
    }

    /** Every RTI refuses a federate that has not joined, and not every RTI can list them. So registering is also the test. */
    boolean registerPoints() {
        String[] members = Stream.of(List.of(ambassador.name()), required, peers())
                .flatMap(List::stream)
                .distinct()
                .toArray(String[]::new);
        try {
            points.forEach(point -> point.registerFor(members));
            return true;
        } catch (RtiException e) {
            if (e.reason() == RtiException.Reason.CONNECTION_LOST) {
                throw e;
            }
            refusal = String.valueOf(e.getMessage()).replaceFirst("\\.? Call awaitPeers.*", "");
            return false;
        }
    }

    /** Where the RTI cannot tell, those who are not required become late joiners. */
    private List<String> peers() {
        try {
            return canListPeers ? ambassador.peers() : List.of();
        } catch (RtiException e) {
            if (e.reason() != RtiException.Reason.UNSUPPORTED) {
                throw e;
            }
            canListPeers = false;
            return List.of();
        }
    }

    String missing() {
        return "the required federates " + required + ". " + refusal;
    }
}
