package org.fomsmith.runtime.model;

import org.fomsmith.runtime.motion.Motion;

/** An object that this federate moves. */
public interface MovingUpdater extends Moving, ObjectUpdater {
    /**
     * Tells the true motion, as often as the model steps. The next tick sends it only if a receiver's dead reckoning would be
     * too far off, or the algorithm or the frozen state has changed.
     *
     * @throws IllegalArgumentException if a quantity is not finite
     * @throws IllegalStateException if the position's attribute is not owned
     */
    void move(Motion truth);
}
