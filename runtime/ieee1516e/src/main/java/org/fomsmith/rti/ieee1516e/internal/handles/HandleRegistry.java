package org.fomsmith.rti.ieee1516e.internal.handles;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The handles that one federate knows. Services and callbacks both use them, always on the Ambassador's thread. */
public final class HandleRegistry {
    private final HandleTable<ObjectClassHandle, AttributeHandle> objectClasses = new HandleTable<>();
    private final HandleTable<InteractionClassHandle, ParameterHandle> interactionClasses = new HandleTable<>();
    private final Map<ObjectInstanceHandle, KnownObject> objects = new LinkedHashMap<>();
    private final Set<KnownObject> outOfScope = new LinkedHashSet<>();

    public HandleTable<ObjectClassHandle, AttributeHandle> objectClasses() {
        return objectClasses;
    }

    public HandleTable<InteractionClassHandle, ParameterHandle> interactionClasses() {
        return interactionClasses;
    }

    public List<KnownObject> objects() {
        return List.copyOf(objects.values());
    }

    public @Nullable KnownObject find(ObjectInstanceHandle handle) {
        return objects.get(handle);
    }

    public void add(KnownObject object) {
        objects.put(object.handle(), object);
        object.setKnown(true);
    }

    public @Nullable KnownObject remove(ObjectInstanceHandle handle) {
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
