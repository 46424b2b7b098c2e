package org.fomsmith.rti.hla.internal.callbacks;

import java.util.BitSet;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Makes up for an RTI whose regions filter only values. There every object is discovered, and nobody is told when one comes within reach, so
 * values that do not change would never arrive.
 */
public record ScopeNotices(boolean isNeeded, HandleRegistry handles, Arrivals arrivals) {
    /** A subscriber asks again, and an owner sends again. */
    public void onMoved(KnownRegion region) {
        if (isNeeded) {
            for (KnownObject object : handles.objects()) {
                tell(
                        Callback.Notice.Kind.IN_SCOPE,
                        object,
                        object.type().within().get(region));
                tell(
                        Callback.Notice.Kind.UPDATE_REQUESTED,
                        object,
                        region.equals(object.region()) ? object.type().published() : null);
            }
        }
    }

    /** The regions are those that the class was subscribed in before. */
    public void onSubscribed(ClassHandles type, Set<KnownRegion> before) {
        if (isNeeded && !before.containsAll(type.within().keySet())) {
            handles.objects().stream()
                    .filter(object -> object.type().equals(type))
                    .forEach(object -> tell(Callback.Notice.Kind.IN_SCOPE, object, type.subscribed()));
        }
    }

    private void tell(Callback.Notice.Kind kind, KnownObject object, @Nullable BitSet attributes) {
        if (attributes != null) {
            arrivals.add(new Callback.Notice(kind, object, (BitSet) attributes.clone()));
        }
    }
}
