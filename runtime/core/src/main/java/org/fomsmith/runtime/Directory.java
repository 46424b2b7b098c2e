package org.fomsmith.runtime;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.internal.port.Instance;
import org.jspecify.annotations.Nullable;

/** All objects that this federate knows, its own too, by the RTI's handle and by name. */
final class Directory {
    private final Map<Instance, ObjectState> byInstance = new LinkedHashMap<>();
    private final Map<String, ObjectState> byName = new HashMap<>();

    /** If an object of this federate has a discovered one's name, that one has been deleted since, and its removal is next. */
    void add(ObjectState object) {
        byInstance.put(object.instance, object);
        if (object.registeredHere || !byName.containsKey(object.name())) {
            byName.put(object.name(), object);
        }
    }

    void remove(ObjectState object) {
        byInstance.remove(object.instance);
        byName.remove(object.name(), object);
        object.removed = true;
        object.stop();
        if (object.outbox != null) {
            object.outbox.end();
        }
    }

    @Nullable
    ObjectState get(Instance instance) {
        return byInstance.get(instance);
    }

    Optional<ObjectState> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** A copy, so that listeners may add and remove meanwhile. */
    List<ObjectState> discovered() {
        return byInstance.values().stream()
                .filter(object -> !object.registeredHere)
                .toList();
    }
}
