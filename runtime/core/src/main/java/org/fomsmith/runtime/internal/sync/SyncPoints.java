package org.fomsmith.runtime.internal.sync;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The points that this federate has listed. Any other is achieved as soon as it is announced, so that it holds nobody up. */
public final class SyncPoints {
    private final SyncPort port;
    private final Map<String, PointState> listed = new TreeMap<>();
    private final Set<String> passing = new HashSet<>();

    public SyncPoints(SyncPort port, Set<String> labels) {
        this.port = port;
        labels.forEach(label -> listed.put(label, new PointState(label, port)));
    }

    public PointState get(String label) {
        PointState point = listed.get(label);
        if (point == null) {
            throw new IllegalArgumentException(
                    "The synchronization point \"" + label + "\" is achieved automatically, as it is not among "
                            + listed.keySet() + ". List it in the builder's syncPoints(...).");
        }
        return point;
    }

    public void onAnnounced(String label) {
        PointState point = listed.get(label);
        if (point != null) {
            point.onAnnounced();
        } else if (passing.add(label)) {
            port.achieve(label);
        }
    }

    public void onRegistrationFailed(String label) {
        Optional.ofNullable(listed.get(label)).ifPresent(PointState::onRegistrationFailed);
    }

    public void onSynchronized(String label) {
        passing.remove(label);
        Optional.ofNullable(listed.get(label)).ifPresent(PointState::onSynchronized);
    }
}
