package org.fomsmith.rti.hla.internal.handles;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The handles that one federate knows. Services and callbacks both use them, always on the Ambassador's thread. */
public final class HandleRegistry {
    private final HandleTable objectClasses = new HandleTable();
    private final HandleTable interactionClasses = new HandleTable();
    private final Map<Object, KnownObject> objects = new LinkedHashMap<>();
    private final Set<KnownObject> outOfScope = new LinkedHashSet<>();

    public HandleTable objectClasses() {
        return objectClasses;
    }

    public HandleTable interactionClasses() {
        return interactionClasses;
    }

    public List<KnownObject> objects() {
        return List.copyOf(objects.values());
    }

    public @Nullable KnownObject find(Object handle) {
        return objects.get(handle);
    }

    public void add(KnownObject object) {
        objects.put(object.handle(), object);
        object.setKnown(true);
    }

    public @Nullable KnownObject remove(Object handle) {
        KnownObject object = objects.remove(handle);
        if (object != null) {
            object.setKnown(false);
        }
        return object;
    }

    /** Notes that an object has left the regions of its subscription, or is back in them. */
    public void setOutOfScope(KnownObject object, boolean isOut) {
        if (isOut) {
            outOfScope.add(object);
        } else {
            outOfScope.remove(object);
        }
    }

    /** The objects that have left their regions since the last call. */
    public List<KnownObject> takeOutOfScope() {
        if (outOfScope.isEmpty()) {
            return List.of();
        }
        List<KnownObject> taken = List.copyOf(outOfScope);
        outOfScope.clear();
        return taken;
    }

    public boolean isOutOfScope(KnownObject object) {
        return outOfScope.contains(object);
    }

    public void removeAllObjects() {
        objects().forEach(object -> remove(object.handle()));
        outOfScope.clear();
    }
}
