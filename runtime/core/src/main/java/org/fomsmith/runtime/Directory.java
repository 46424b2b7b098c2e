package org.fomsmith.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.internal.port.Instance;
import org.jspecify.annotations.Nullable;

/** All objects that this federate knows, its own too, by the RTI's handle and by name. */
final class Directory {
    /** Each is the first of a chain: objects share a name while the removal of an older one is still to come. */
    private final Map<String, ObjectState> byName = new LinkedHashMap<>();

    /** If an object of this federate has a discovered one's name, that one has been deleted since, and gives the name up. */
    void add(ObjectState object) {
        object.instance.state = object;
        ObjectState older = byName.putIfAbsent(object.name(), object);
        if (older != null && object.registeredHere) {
            object.namesake = older;
            byName.put(object.name(), object);
        } else if (older != null) {
            while (older.namesake != null) {
                older = older.namesake;
            }
            older.namesake = object;
        }
    }

    void remove(ObjectState object) {
        object.instance.state = null;
        byName.computeIfPresent(object.name(), (name, first) -> without(first, object));
        object.namesake = null;
        if (object.region != null) {
            object.region.release();
        }
        object.removed = true;
        object.stop();
        if (object.outbox != null) {
            object.outbox.end();
        }
    }

    private static @Nullable ObjectState without(ObjectState first, ObjectState object) {
        if (first.equals(object)) {
            return first.namesake;
        }
        first.namesake = first.namesake == null ? null : without(first.namesake, object);
        return first;
    }

    @Nullable
    ObjectState get(Instance instance) {
        return (ObjectState) instance.state;
    }

    Optional<ObjectState> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The number of names. */
    int size() {
        return byName.size();
    }

    /** A copy, so that listeners may add and remove meanwhile. */
    List<ObjectState> all() {
        List<ObjectState> all = new ArrayList<>(byName.size());
        for (ObjectState first : byName.values()) {
            for (ObjectState object = first; object != null; object = object.namesake) {
                all.add(object);
            }
        }
        return all;
    }

    List<ObjectState> discovered() {
        return all().stream().filter(object -> !object.registeredHere).toList();
    }
}
