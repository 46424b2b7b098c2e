package org.fomsmith.rpr.part;

/**
 * What is measured of an articulated part. Each is followed by its rate, which is per second.
 *
 * @since 1.1
 */
public enum Metric {
    /** How far it has moved along its path, from 0 to 1. */
    POSITION,
    /** The rate of {@link #POSITION}. */
    POSITION_RATE,
    /** How far it is extended, in metres. */
    EXTENSION,
    /** The rate of {@link #EXTENSION}. */
    EXTENSION_RATE,
    /** Its shift along its x axis, in metres. */
    X,
    /** The rate of {@link #X}. */
    X_RATE,
    /** Its shift along its y axis, in metres. */
    Y,
    /** The rate of {@link #Y}. */
    Y_RATE,
    /** Its shift along its z axis, in metres. */
    Z,
    /** The rate of {@link #Z}. */
    Z_RATE,
    /** Its turn about its z axis, in radians. */
    AZIMUTH,
    /** The rate of {@link #AZIMUTH}. */
    AZIMUTH_RATE,
    /** Its turn about its y axis, in radians. */
    ELEVATION,
    /** The rate of {@link #ELEVATION}. */
    ELEVATION_RATE,
    /** Its turn about its x axis, in radians. */
    ROTATION,
    /** The rate of {@link #ROTATION}. */
    ROTATION_RATE;

    /** Its number in SISO-REF-010, from 1 to 16. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the standard's order.
    public int number() {
        return ordinal() + 1;
    }
}
