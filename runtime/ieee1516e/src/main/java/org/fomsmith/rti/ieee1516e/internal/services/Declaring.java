package org.fomsmith.rti.ieee1516e.internal.services;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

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

    /** The attributes that have to be withdrawn by a call of their own. */
    default BitSet withdrawn(@Nullable BitSet before, BitSet now) {
        BitSet withdrawn = new BitSet();
        if (before != null && adds()) {
            withdrawn.or(before);
            withdrawn.andNot(now);
        }
        return withdrawn;
    }

    /** Whether withdrawing a class spares the objects that are known as another class. */
    default boolean unpublishesByKnownClass() {
        return true;
    }
}
