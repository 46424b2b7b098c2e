package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.rti.RtiException;

/** The synchronization points of one federation. Each takes in whoever joins before it is reached. */
final class SyncServices {
    private final List<Federate> federates;

    /** Who has achieved each open point. */
    private final Map<String, Set<Federate>> achievers = new LinkedHashMap<>();

    SyncServices(List<Federate> federates) {
        this.federates = federates;
    }

    SyncPort portOf(Federate federate) {
        return new SyncPort() {
            @Override
            public void register(String label) {
                federate.run(() -> open(label));
            }

            @Override
            public void achieve(String label) {
                federate.run(() -> noteAchieved(federate, label));
            }
        };
    }

    private void open(String label) {
        if (achievers.putIfAbsent(label, new HashSet<>()) == null) {
            federates.forEach(member -> member.inbox.add(new Callback.Announced(label)));
        }
    }

    private void noteAchieved(Federate federate, String label) {
        Set<Federate> achieved = achievers.get(label);
        if (achieved == null || !achieved.add(federate)) {
            throw new RtiException("\"" + federate.name + "\" cannot achieve \"" + label
                    + "\": it is not announced, or achieved already");
        }
        settle();
    }

    void announceAll(Federate newcomer) {
        achievers.keySet().forEach(label -> newcomer.inbox.add(new Callback.Announced(label)));
    }

    /** Ends the points that all members have achieved. */
    void settle() {
        for (String label : List.copyOf(achievers.keySet())) {
            if (requireNonNull(achievers.get(label)).containsAll(federates)) {
                achievers.remove(label);
                federates.forEach(member -> member.inbox.add(new Callback.Synchronized(label)));
            }
        }
    }
}
