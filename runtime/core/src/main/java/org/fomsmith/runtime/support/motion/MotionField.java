package org.fomsmith.runtime.support.motion;

/** The numbers that a FOM can carry of a motion. Algorithms that end in B have velocity and acceleration in body axes. */
public enum MotionField {
    /** The position along x, in metres. */
    POSITION_X,
    /** The position along y, in metres. */
    POSITION_Y,
    /** The position along z, in metres. */
    POSITION_Z,
    /** The velocity along x, in metres per second. */
    VELOCITY_X,
    /** The velocity along y, in metres per second. */
    VELOCITY_Y,
    /** The velocity along z, in metres per second. */
    VELOCITY_Z,
    /** The acceleration along x, in metres per second squared. */
    ACCELERATION_X,
    /** The acceleration along y, in metres per second squared. */
    ACCELERATION_Y,
    /** The acceleration along z, in metres per second squared. */
    ACCELERATION_Z,
    /** The Euler angle psi, in radians. */
    ORIENTATION_X,
    /** The Euler angle theta, in radians. */
    ORIENTATION_Y,
    /** The Euler angle phi, in radians. */
    ORIENTATION_Z,
    /** The angular velocity about the body's x, in radians per second. */
    ANGULAR_VELOCITY_X,
    /** The angular velocity about the body's y, in radians per second. */
    ANGULAR_VELOCITY_Y,
    /** The angular velocity about the body's z, in radians per second. */
    ANGULAR_VELOCITY_Z,
    /** The number of the dead-reckoning algorithm in DIS. */
    ALGORITHM,
    /** It is 1 for a body that is frozen, and else 0. */
    FROZEN
}
