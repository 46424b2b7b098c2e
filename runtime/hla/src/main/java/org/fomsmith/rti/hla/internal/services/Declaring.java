package org.fomsmith.rti.hla.internal.services;

import java.util.List;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;

/** How an RTI keeps declarations, names and objects. Each default is what the standard says. */
public interface Declaring {
    Declaring STANDARD = new Declaring() {};

    /** Whether a declaration adds to the earlier ones for its class, and attributes can be withdrawn singly. */
    default boolean adds() {
        return true;
    }

    /** Whether the RTI has forgotten this federate's declarations since the last time that this was asked. */
    default boolean hasLostDeclarations() {
        return false;
    }

    /** Whether subscribing discovers objects whose deletion is still waiting to be evoked, and never removes them. */
    default boolean discoversDeletedObjects() {
        return false;
    }

    /** Whether a reserved name stays reserved until it is released. */
    default boolean keepsReservations() {
        return true;
    }

    /** Refuses as {@link RtiException.Reason#UNSUPPORTED} where the services for regions do not work. */
    default void checkHasRegions(List<Range> wanted) {}

    /** Whether the RTI can tell when an object leaves a region. */
    default boolean advisesOfScope() {
        return true;
    }

    /** Whether it discovers objects whatever their regions are. */
    default boolean filtersOnlyValues() {
        return false;
    }

    /** Whether withdrawing a class spares the objects that are known as another class. */
    default boolean unpublishesByKnownClass() {
        return true;
    }

    /** Looks an attribute up by its name in IEEE 1516. */
    default Object attribute(Api api, Object type, String name) throws Refusal {
        return api.declarations().attribute(type, name);
    }
}
