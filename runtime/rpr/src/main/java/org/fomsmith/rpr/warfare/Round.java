package org.fomsmith.rpr.warfare;

import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.motion.Vector3;

/**
 * What a {@link Weapon} has fired. Each method sends a complete MunitionDetonation at once, with the fire's event identifier.
 *
 * @since 1.1
 */
public interface Round {
    /**
     * Hits an entity, at the position that it has now.
     *
     * @throws IllegalStateException if it has no position yet
     */
    void hit(Moving struck);

    /**
     * Ends at a position in the world. The target is named only if the outcome is on it or near it.
     *
     * @throws IllegalArgumentException if the outcome is on or near the target, but the round had none
     */
    void detonate(Outcome outcome, Vector3 position);
}
