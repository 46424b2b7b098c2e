package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.rti.ResignAction;

/** What the standard's actions have in common. */
public final class Resignations {
    private Resignations() {}

    /** Whether the federate's objects leave with it. */
    public static boolean deletesObjects(ResignAction action) {
        return switch (action) {
            case DELETE_OBJECTS, DELETE_OBJECTS_THEN_DIVEST, CANCEL_THEN_DELETE_THEN_DIVEST -> true;
            case UNCONDITIONALLY_DIVEST_ATTRIBUTES, CANCEL_PENDING_OWNERSHIP_ACQUISITIONS, NO_ACTION -> false;
        };
    }

    /** Whether it gives up the attributes that it still owns. */
    public static boolean divests(ResignAction action) {
        return switch (action) {
            case UNCONDITIONALLY_DIVEST_ATTRIBUTES, DELETE_OBJECTS_THEN_DIVEST, CANCEL_THEN_DELETE_THEN_DIVEST -> true;
            case DELETE_OBJECTS, CANCEL_PENDING_OWNERSHIP_ACQUISITIONS, NO_ACTION -> false;
        };
    }
}
