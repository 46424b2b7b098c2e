package org.fomsmith.rti.embedded.internal.fom;

import java.util.Set;

/**
 * How the FOM says that an attribute or an interaction travels.
 *
 * @param dimensions those that a region of it may have
 */
public record Delivery(boolean bestEffort, boolean timestampOrder, Set<String> dimensions) {
    static final Delivery PLAIN = new Delivery(false, false, Set.of());

    boolean travelsAs(Delivery other) {
        return bestEffort == other.bestEffort && timestampOrder == other.timestampOrder;
    }
}
