package org.fomsmith.rpr.management;

import static java.util.Objects.requireNonNull;

/**
 * Why a simulation is frozen, and what goes on meanwhile.
 *
 * @param reason why
 * @param runsClock whether its simulation time goes on: RPR's RunInternalSimulationClock
 * @param updates whether it goes on sending its entities' changes: UpdateAttributes
 * @param reflects whether it goes on taking in other federates' updates: ReflectValues
 * @since 1.1
 */
public record Freeze(Reason reason, boolean runsClock, boolean updates, boolean reflects) {
    /** The standard's reasons. */
    public enum Reason {
        /** None of the others. */
        OTHER,
        /** A break. */
        RECESS,
        /** The exercise is over. */
        TERMINATION,
        /** A system has failed. */
        SYSTEM_FAILURE,
        /** Security has been violated. */
        SECURITY_VIOLATION,
        /** Entities are to be brought back. */
        ENTITY_RECONSTITUTION,
        /** The exercise is to be reset. */
        RESET,
        /** The exercise is to start again. */
        RESTART,
        /** Training ends for real operations. */
        ABORT_TRAINING;

        /** Its number in SISO-REF-010. */
        @SuppressWarnings("EnumOrdinal") // The constants are in the standard's order.
        public int number() {
            return ordinal();
        }
    }

    /** Refuses a reason that is null. */
    public Freeze {
        requireNonNull(reason, "reason");
    }

    /** The usual freeze: the clock stops, and updates go on in both directions. */
    public static Freeze of(Reason reason) {
        return new Freeze(reason, false, true, true);
    }

    /** A copy in which simulation time goes on. */
    public Freeze withRunningClock() {
        return new Freeze(reason, true, updates, reflects);
    }

    /** A copy in which the frozen entities send no changes. */
    public Freeze withoutUpdates() {
        return new Freeze(reason, runsClock, false, reflects);
    }

    /** A copy in which other federates' updates take effect only on resuming. */
    public Freeze withoutReflections() {
        return new Freeze(reason, runsClock, updates, false);
    }
}
