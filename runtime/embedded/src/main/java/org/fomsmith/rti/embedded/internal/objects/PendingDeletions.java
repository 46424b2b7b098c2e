package org.fomsmith.rti.embedded.internal.objects;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;

/** The objects that have been deleted with a timestamp. Each keeps its name and its region until its deleter has been granted that time. */
public final class PendingDeletions {
    private record Deletion(FederationObject object, Federate deleter, long time) {}

    private final Map<String, Deletion> byName = new HashMap<>();

    /** Each deleter's, in the order of their times. */
    private final Map<Federate, Queue<Deletion>> byDeleter = new HashMap<>();

    private final Placements placements;

    public PendingDeletions(Placements placements) {
        this.placements = placements;
    }

    /** A deletion without a time, or for the present time, is complete at once. */
    void add(FederationObject object, Federate deleter, long time) {
        Deletion deletion = new Deletion(object, deleter, time);
        if (time == TimePort.NONE || deleter.timeline().hasReached(time)) {
            complete(deletion);
        } else {
            byName.put(object.name(), deletion);
            byDeleter
                    .computeIfAbsent(deleter, first -> new PriorityQueue<>(Comparator.comparingLong(Deletion::time)))
                    .add(deletion);
        }
    }

    void checkNameIsFree(String name) {
        Deletion deletion = byName.get(name);
        if (deletion != null) {
            throw new RtiException(
                    "The federation already has an object named \"%s\". It is deleted for %s, and its name is free once \"%s\" has been granted that time."
                            .formatted(
                                    name,
                                    Nanos.inWords(deletion.time()),
                                    deletion.deleter().name()));
        }
    }

    public void completeDue() {
        byDeleter.forEach((deleter, deletions) -> {
            while (!deletions.isEmpty()
                    && deleter.timeline().hasReached(deletions.element().time())) {
                complete(deletions.remove());
            }
        });
    }

    void completeAllOf(Federate deleter) {
        Queue<Deletion> deletions = byDeleter.remove(deleter);
        if (deletions != null) {
            deletions.forEach(this::complete);
        }
    }

    public void save(SaveOutput out, Consumer<FederationObject> objects, Consumer<Federate> federates) {
        out.writeAll(byName.values(), deletion -> {
            objects.accept(deletion.object());
            federates.accept(deletion.deleter());
            out.writeLong(deletion.time());
        });
    }

    public void restore(SaveInput in, Supplier<FederationObject> objects, Supplier<Federate> federates) {
        byName.clear();
        byDeleter.clear();
        in.readEach(() -> add(objects.get(), federates.get(), in.readLong()));
    }

    private void complete(Deletion deletion) {
        FederationObject object = deletion.object();
        byName.remove(object.name());
        placements.release(object);
    }
}
