package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Portico passes a request for a class's values only to owners that know the object as that class. This turns it into a request for each
 * object of the class that this federate has acquired attributes of, and knows as a superclass.
 */
final class PorticoClassRequests {
    private final Object state;
    private final PorticoRepository repository;
    private final Set<Object> knownAsSuperclass = new LinkedHashSet<>();

    PorticoClassRequests(Object state, PorticoRepository repository) {
        this.state = state;
        this.repository = repository;
    }

    void noteAcquired(Object instance) {
        if (PorticoRepository.isKnownAsSuperclass(instance)) {
            knownAsSuperclass.add(call(instance, "getHandle"));
        }
    }

    void passOn(Object classRequest) {
        knownAsSuperclass.removeIf(handle -> repository.find(handle) == null);
        Object source = call(classRequest, "getSourceFederate");
        if (source.equals(call(state, "getFederateHandle"))) {
            return;
        }
        Object asked = call(classRequest, "getClassHandle");
        for (Object handle : knownAsSuperclass) {
            Object instance = repository.find(handle);
            if (instance != null
                    && isA(call(instance, "getRegisteredType"), asked)
                    && !isA(invoke(method(instance, "getDiscoveredType", 0), instance), asked)) {
                Object request = Reflection.create(
                        Reflection.load(state, "org.portico.lrc.services.object.msg.RequestObjectUpdate"),
                        handle,
                        new HashSet<>((Collection<?>) call(classRequest, "getAttributes")));
                invoke(method(request, "setSourceFederate", 1), request, source);
                Object queue = call(state, "getQueue");
                invoke(method(queue, "offer", 1), queue, request);
            }
        }
    }

    private static boolean isA(@Nullable Object type, Object classHandle) {
        return type != null
                && (call(type, "getHandle").equals(classHandle)
                        || isA(invoke(method(type, "getParent", 0), type), classHandle));
    }
}
