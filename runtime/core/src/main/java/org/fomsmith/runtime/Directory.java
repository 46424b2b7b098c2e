package org.fomsmith.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.model.HlaObject;

/** The proxies of all objects that this federate knows, its own too, by instance name. */
final class Directory {
    private final Map<String, HlaObject> byName = new HashMap<>();

    void addOwn(HlaObject proxy) {
        byName.put(proxy.name(), proxy);
    }

    /** If an object of this federate has the name, the discovered one has been deleted since, and its removal is next. */
    void addDiscovered(HlaObject proxy) {
        byName.putIfAbsent(proxy.name(), proxy);
    }

    /** A name can be taken again before its last holder's removal has arrived, so only that holder is removed. */
    void remove(HlaObject proxy) {
        byName.remove(proxy.name(), proxy);
    }

    Optional<HlaObject> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }
}
