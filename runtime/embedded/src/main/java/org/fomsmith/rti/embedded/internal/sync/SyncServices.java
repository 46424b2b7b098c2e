package org.fomsmith.rti.embedded.internal.sync;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;

/** The synchronization points of one federation. One that is for all takes in whoever joins before it is reached. */
public final class SyncServices {
    /**
     * An open point.
     *
     * @param members empty where it is for all
     */
    private record Point(Set<String> members, Set<String> achievers) {
        boolean isFor(Federate federate) {
            return members.isEmpty() || members.contains(federate.name());
        }
    }

    private final List<Federate> federates;
    private final Map<String, Point> points = new LinkedHashMap<>();

    public SyncServices(List<Federate> federates) {
        this.federates = federates;
    }

    public void register(Federate registrar, String label, Set<String> members) {
        for (String member : members) {
            if (federates.stream().noneMatch(federate -> federate.name().equals(member))) {
                throw Membership.notJoined(member, label);
            }
        }
        Point point = new Point(new HashSet<>(members), new HashSet<>());
        Point standing = points.putIfAbsent(label, point);
        if (standing == null) {
            membersOf(point).forEach(member -> member.inbox().add(new Callback.Announced(label)));
        } else if (!standing.isFor(registrar)) {
            registrar.inbox().add(new Callback.NotRegistered(label));
        }
    }

    public void achieve(Federate federate, String label) {
        Point point = points.get(label);
        if (point == null || !point.isFor(federate) || !point.achievers().add(federate.name())) {
            throw new RtiException("\"" + federate.name() + "\" cannot achieve \"" + label
                    + "\": it is not announced, or achieved already");
        }
        settle();
    }

    public void announceAll(Federate newcomer) {
        points.forEach((label, point) -> {
            if (point.members().isEmpty()) {
                newcomer.inbox().add(new Callback.Announced(label));
            }
        });
    }

    /** A later federate of the same name is another member. */
    public void resign(Federate federate) {
        points.values().removeIf(point -> point.members().equals(Set.of(federate.name())));
        for (Point point : points.values()) {
            point.members().remove(federate.name());
            point.achievers().remove(federate.name());
        }
        settle();
    }

    public void save(SaveOutput out) {
        out.writeMap(points, (label, point) -> {
            out.writeString(label);
            out.writeAll(point.members(), out::writeString);
            out.writeAll(point.achievers(), out::writeString);
        });
    }

    public void restore(SaveInput in) {
        points.clear();
        in.readEach(() -> points.put(
                in.readString(),
                new Point(new HashSet<>(in.readAll(in::readString)), new HashSet<>(in.readAll(in::readString)))));
    }

    /** Ends the points that all their members have achieved. */
    private void settle() {
        for (String label : List.copyOf(points.keySet())) {
            Point point = requireNonNull(points.get(label));
            if (membersOf(point).allMatch(member -> point.achievers().contains(member.name()))) {
                points.remove(label);
                membersOf(point).forEach(member -> member.inbox().add(new Callback.Synchronized(label)));
            }
        }
    }

    private Stream<Federate> membersOf(Point point) {
        return federates.stream().filter(point::isFor);
    }
}
