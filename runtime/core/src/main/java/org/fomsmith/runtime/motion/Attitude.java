package org.fomsmith.runtime.motion;

/**
 * An orientation against the local horizon, in radians.
 *
 * @param heading clockwise from true north
 * @param pitch the nose above the horizon
 * @param roll the right wing down
 */
public record Attitude(double heading, double pitch, double roll) {}
