package org.fomsmith.runtime.motion;

/** For generated code: the numbers that a FOM can carry of a motion. The algorithm is its number, and frozen is 1 or 0. */
public enum MotionField {
    POSITION_X,
    POSITION_Y,
    POSITION_Z,
    VELOCITY_X,
    VELOCITY_Y,
    VELOCITY_Z,
    ACCELERATION_X,
    ACCELERATION_Y,
    ACCELERATION_Z,
    ORIENTATION_X,
    ORIENTATION_Y,
    ORIENTATION_Z,
    ANGULAR_VELOCITY_X,
    ANGULAR_VELOCITY_Y,
    ANGULAR_VELOCITY_Z,
    ALGORITHM,
    FROZEN
}
