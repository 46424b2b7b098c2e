package org.fomsmith.runtime;

import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The points that this federate has listed. All others are achieved as soon as they are announced, so that it holds nobody up. */
final class SyncPoints {
    private final Session session;
    private final Map<String, SyncPoint> listed = new TreeMap<>();
    private final Set<String> passing = new HashSet<>();
    private final BiConsumer<Duration, Supplier<Optional<String>>> waiter;

    SyncPoints(Session session, Set<String> labels, BiConsumer<Duration, Supplier<Optional<String>>> waiter) {
        this.session = session;
        this.waiter = waiter;
        labels.forEach(label -> listed.put(label, new SyncPoint(this, label)));
    }

    SyncPoint get(String label) {
        SyncPoint point = listed.get(label);
        if (point == null) {
            throw new IllegalArgumentException(
                    "The synchronization point \"" + label + "\" is achieved automatically, as it is not among "
                            + listed.keySet() + ". List it in the builder's syncPoints(...).");
        }
        return point;
    }

    void announced(String label) {
        SyncPoint point = listed.get(label);
        if (point != null) {
            point.announce();
        } else if (passing.add(label)) {
            port().achieve(label);
        }
    }

    void notRegistered(String label) {
        Optional.ofNullable(listed.get(label)).ifPresent(SyncPoint::allowRegistering);
    }

    void synchronizedOn(String label) {
        passing.remove(label);
        Optional.ofNullable(listed.get(label)).ifPresent(SyncPoint::reach);
    }

    SyncPort port() {
        return session.rti().syncPoints();
    }

    void await(Duration timeout, Supplier<Optional<String>> missing) {
        waiter.accept(timeout, missing);
    }
}
