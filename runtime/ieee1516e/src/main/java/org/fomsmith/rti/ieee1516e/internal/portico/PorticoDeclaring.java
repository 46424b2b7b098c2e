package org.fomsmith.rti.ieee1516e.internal.portico;

import java.util.List;
import org.fomsmith.rti.ieee1516e.internal.services.Declaring;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** On Portico a declaration replaces the last one, and can be lost when a federate arrives. */
final class PorticoDeclaring implements Declaring {
    private final PorticoInternals internals;
    private @Nullable Object declaredOn;

    PorticoDeclaring(PorticoInternals internals) {
        this.internals = internals;
    }

    void noteJoined() {
        declaredOn = internals.objectModel();
    }

    @Override
    public boolean adds() {
        return false;
    }

    /** Declarations are keyed by the identity of the object model's classes, and each arrival replaces that model. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean hasLostDeclarations() {
        Object before = declaredOn;
        declaredOn = internals.objectModel();
        boolean lost = before != null && declaredOn != null && before != declaredOn;
        if (lost) {
            internals.rebindInstances();
        }
        return lost;
    }

    @Override
    public boolean discoversDeletedObjects() {
        return true;
    }

    @Override
    public boolean keepsReservations() {
        return false;
    }

    @Override
    public void checkHasRegions(List<Range> wanted) {
        throw new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "Cannot make the region " + wanted + ": Portico ignores the services for regions.",
                null);
    }

    /** Portico gives up all that the federate owns of objects that were registered as the class, and tells nobody. */
    @Override
    public boolean unpublishesByKnownClass() {
        return false;
    }
}
