package org.fomsmith.runtime.motion;

import java.util.List;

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

    /** The algorithm with a number. Any number but 1 to 9 is taken as static. */
    public static Algorithm of(long number) {
        return number >= 1 && number <= BY_NUMBER.size() ? BY_NUMBER.get((int) number - 1) : STATIC;
    }

    /** The number that DIS and RPR give it. */
    public int number() {
        return BY_NUMBER.indexOf(this) + 1;
    }

    boolean rotates() {
        return name().charAt(0) == 'R';
    }

    boolean accelerates() {
        return name().charAt(1) == 'V';
    }

    boolean usesBodyAxes() {
        return name().charAt(2) == 'B';
    }
}
