package org.fomsmith.it.model;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fomsmith.runtime.Ambassador;

/** The synchronization points of a run, each for two federates: who must hear of each, and who has. */
final class Points {
    private record Point(Set<String> members, Set<String> synchronizedAt) {}

    private final Ledger ledger;
    private final Map<String, Ambassador> federates = new TreeMap<>();
    private final Map<String, Point> points = new TreeMap<>();

    Points(Ledger ledger) {
        this.ledger = ledger;
    }

    void join(Ambassador federate) {
        federates.put(federate.name(), federate);
        federate.onSynchronization(label -> {
            if (!ledger.isInDetour()) {
                ledger.tell(federate.name() + " is synchronized at " + label);
                Point point = points.get(label);
                ledger.check(
                        point.members().contains(federate.name())
                                && point.synchronizedAt().add(federate.name()),
                        "%s is synchronized at %s twice, or without being a member",
                        federate.name(),
                        label);
            }
        });
    }

    /** The registrar is the one member, and the other achieves it without having listed it. */
    void register(Ambassador registrar, int choice) {
        String label = "point " + ledger.nextNumber();
        Set<String> members = new TreeSet<>(List.of(
                registrar.name(),
                Choices.one(List.copyOf(federates.keySet()), choice).orElseThrow()));
        ledger.tell(registrar.name() + " registers " + label + " for " + members);
        points.put(label, new Point(members, new HashSet<>()));
        registrar
                .addSyncPoint(label)
                .registerFor(members.toArray(String[]::new))
                .achieve();
    }

    void leave(String federate) {
        federates.remove(federate);
    }

    void check() {
        points.forEach((label, point) -> ledger.check(
                !federates.keySet().containsAll(point.members())
                        || point.synchronizedAt().equals(point.members()),
                "Of %s, only %s are synchronized at %s",
                point.members(),
                point.synchronizedAt(),
                label));
    }
}
