package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * The objects that this federate has taken over, and knows as a superclass. In one JVM a joiner is handed their records, and leaves each as
 * known by its registered class. Portico would then drop all their updates.
 */
final class PorticoInherited {
    private record KnownAs(Object instance, Object classHandle) {}

    private final Object state;
    private final PorticoRepository repository;
    private final Map<Object, KnownAs> byHandle = new HashMap<>();

    PorticoInherited(Object state, PorticoRepository repository) {
        this.state = state;
        this.repository = repository;
    }

    void note(Object instance) {
        if (PorticoRepository.isKnownAsSuperclass(instance)) {
            Object classHandle = call(instance, "getDiscoveredClassHandle");
            byHandle.put(call(instance, "getHandle"), new KnownAs(instance, classHandle));
        }
    }

    /** Gives each record its class again. */
    void repair() {
        if (byHandle.isEmpty()) {
            return;
        }
        byHandle.keySet().removeIf(handle -> repository.find(handle) == null);
        for (KnownAs known : byHandle.values()) {
            if (!call(known.instance(), "getDiscoveredClassHandle").equals(known.classHandle())) {
                ((Collection<?>) call(call(state, "getFOM"), "getAllObjectClasses"))
                        .stream()
                                .filter(type -> call(type, "getHandle").equals(known.classHandle()))
                                .forEach(type -> invoke(
                                        method(known.instance(), "setDiscoveredType", 1), known.instance(), type));
            }
        }
    }
}
