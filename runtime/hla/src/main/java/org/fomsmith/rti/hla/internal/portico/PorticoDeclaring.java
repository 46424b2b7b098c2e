package org.fomsmith.rti.hla.internal.portico;

import java.util.List;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.services.Declaring;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** On Portico a declaration replaces the last one, and can be lost when a federate arrives. */
final class PorticoDeclaring implements Declaring {
    private final Edition edition;
    private final PorticoInternals internals;
    private @Nullable Object declaredOn;
    private volatile boolean restoring;

    PorticoDeclaring(Edition edition, PorticoInternals internals) {
        this.edition = edition;
        this.internals = internals;
    }

    void noteJoined() {
        declaredOn = internals.objectModel();
    }

    /** A restore brings another model, with the declarations that belong to it. */
    void noteRestoring() {
        restoring = true;
    }

    void noteRestored() {
        restoring = false;
        noteJoined();
    }

    @Override
    public boolean adds() {
        return false;
    }

    /** Declarations are keyed by the identity of the object model's classes, and each arrival replaces that model. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean hasLostDeclarations() {
        if (restoring) {
            return false;
        }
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
        if (edition != Edition.HLA_13) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "Cannot make the region " + wanted + ": Portico ignores the services for regions.",
                    null);
        }
    }

    @Override
    public boolean advisesOfScope() {
        return false;
    }

    /** A federation keeps the names of the edition that has created it. Portico finds its privilege to delete under the older name in both. */
    @Override
    public Object attribute(Api api, Object type, String name) throws Refusal {
        return api.declarations().attribute(type, name.equals(OwnershipPort.PRIVILEGE) ? "privilegeToDelete" : name);
    }

    /** Portico gives up all that the federate owns of objects that were registered as the class, and tells nobody. */
    @Override
    public boolean unpublishesByKnownClass() {
        return false;
    }

    @Override
    public boolean filtersOnlyValues() {
        return true;
    }
}
