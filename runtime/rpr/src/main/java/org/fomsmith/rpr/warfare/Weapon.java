package org.fomsmith.rpr.warfare;

import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Vector3;

/**
 * Fires one type of munition from one entity. Each shot sends a complete WeaponFire at once, with a new event identifier. It is immutable.
 *
 * @since 1.1
 */
public interface Weapon {
    /**
     * A copy whose shots carry further values, such as the warhead, the fuse or a fire mission. They take the place of those that would be filled in.
     *
     * @param details a WeaponFire or a MunitionDetonation, or one of a subclass, which is then the class that is sent
     * @throws IllegalArgumentException if it is neither
     */
    Weapon with(Interaction details);

    /** Fires from the entity's position at no target, with a velocity in world axes. */
    Round fire(Vector3 velocity);

    /**
     * Fires from the entity's position straight at a target, with a speed in metres a second.
     *
     * @throws IllegalStateException if the target has no position yet
     */
    Round fireAt(Moving target, double speed);

    /** Launches a tracked round, from where that entity is and with its velocity. It is deleted when it detonates. */
    Round launch(MovingUpdater munition);

    /** As {@link #launch}, at a target. */
    Round launchAt(Moving target, MovingUpdater munition);
}
