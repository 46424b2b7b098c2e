package org.fomsmith.runtime;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.Instance;
import org.jspecify.annotations.Nullable;

/** All objects that this federate knows, its own too, by the RTI's handle and by name. */
final class Directory {
    private final Map<Instance, ObjectState> byInstance = new LinkedHashMap<>();
    private final Map<String, ObjectState> byName = new HashMap<>();

    /** Discovered objects whose name an older one still has here, because that one's removal is waiting for its time. */
    private final Map<String, Queue<ObjectState>> successors = new HashMap<>();

    /** If an object of this federate has a discovered one's name, that one has been deleted since, and its removal is next. */
    void add(ObjectState object) {
        byInstance.put(object.instance, object);
        if (object.registeredHere || !byName.containsKey(object.name())) {
            byName.put(object.name(), object);
        } else {
            successors
                    .computeIfAbsent(object.name(), name -> new ArrayDeque<>())
                    .add(object);
        }
    }

    void remove(ObjectState object) {
        byInstance.remove(object.instance);
        byName.remove(object.name(), object);
        successors.computeIfPresent(object.name(), (name, waiting) -> {
            waiting.remove(object);
            if (!byName.containsKey(name) && !waiting.isEmpty()) {
                byName.put(name, waiting.remove());
            }
            return waiting.isEmpty() ? null : waiting;
        });
        if (object.region != null) {
            object.region.release();
        }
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
