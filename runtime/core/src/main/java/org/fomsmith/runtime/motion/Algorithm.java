package org.fomsmith.runtime.motion;

import java.util.List;
import java.util.Optional;

/**
 * The dead-reckoning algorithms of DIS, in the order of their numbers from 1. The letters say: orientation Fixed or Rotating;
 * constant rate of Position or of Velocity; in World or Body axes.
 */
public enum Algorithm {
    /** Stands still. */
    STATIC,
    /** A straight line at constant speed. */
    FPW,
    /** As FPW, while rotating. */
    RPW,
    /** Constant acceleration in world axes, while rotating. */
    RVW,
    /** Constant acceleration in world axes. */
    FVW,
    /** As FPW, but sent in body axes. */
    FPB,
    /** Constant velocity in the rotating body's axes: a circle or a helix. */
    RPB,
    /** Constant acceleration in the rotating body's axes. */
    RVB,
    /** As FVW, but sent in body axes. */
    FVB;

    private static final List<Algorithm> BY_NUMBER = List.of(values());

    private final boolean rotates = name().charAt(0) == 'R';
    private final boolean accelerates = name().charAt(1) == 'V';
    private final boolean usesBodyAxes = name().charAt(2) == 'B';

    /** The algorithm with a number in DIS and RPR. It is empty for any number but 1 to 9. */
    public static Optional<Algorithm> of(int number) {
        return number >= 1 && number <= BY_NUMBER.size() ? Optional.of(BY_NUMBER.get(number - 1)) : Optional.empty();
    }

    /** The number that DIS and RPR give it. */
    public int number() {
        return BY_NUMBER.indexOf(this) + 1;
    }

    /** Whether it turns the orientation on by the angular velocity. */
    public boolean rotates() {
        return rotates;
    }

    /** Whether it changes the velocity by the acceleration. */
    public boolean accelerates() {
        return accelerates;
    }

    /** Whether velocity and acceleration are sent in body axes. A {@link Motion} has them in world axes all the same. */
    public boolean usesBodyAxes() {
        return usesBodyAxes;
    }
}
