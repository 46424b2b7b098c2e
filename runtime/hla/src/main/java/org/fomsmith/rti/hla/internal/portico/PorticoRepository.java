package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Portico's records of the objects in a federation, discovered or not. */
final class PorticoRepository {
    private final Object repository;
    private final Method lookUp;

    PorticoRepository(Object state) {
        this.repository = call(state, "getRepository");
        this.lookUp = method(repository, "getDiscoveredOrUndiscovered", 1);
    }

    /** Null if the object has been deleted, or its registration is still in the queue. */
    @Nullable
    Object find(Object handle) {
        return invoke(lookUp, repository, handle);
    }

    static boolean isKnownAsSuperclass(Object instance) {
        return !call(instance, "getDiscoveredClassHandle").equals(call(instance, "getRegisteredClassHandle"));
    }
}
