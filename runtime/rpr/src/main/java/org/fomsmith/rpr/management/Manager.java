package org.fomsmith.rpr.management;

import java.time.Instant;
import org.fomsmith.rpr.value.EntityId;

/**
 * Freezes and resumes other federates, or single entities of theirs. Its own federate goes on. Each request is sent at once, outside logical time.
 *
 * @since 1.1
 */
public interface Manager {
    /**
     * Sends a StopFreeze.
     *
     * @param receivers {@link EntityId#ALL}, an application with the entity number 0, or one entity
     * @param at when to act. A time that has passed means at once
     */
    Request freeze(EntityId receivers, Instant at, Freeze freeze);

    /**
     * Sends a StartResume.
     *
     * @param receivers as for {@link #freeze}
     * @param at when to act. A time that has passed means at once
     * @param exerciseTime the time in the exercise from which they go on: RPR's SimulationTime
     */
    Request resume(EntityId receivers, Instant at, Instant exerciseTime);
}
