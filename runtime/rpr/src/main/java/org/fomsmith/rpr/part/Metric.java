package org.fomsmith.rpr.part;

/**
 * What is measured of an articulated part. Each is followed by its rate, which is per second.
 *
 * @since 1.1
 */
public enum Metric {
    /** How far it has moved along its path, from 0 to 1. */
    POSITION,
    /** How fast that changes. */
    POSITION_RATE,
    /** How far it is extended, in metres. */
    EXTENSION,
    /** How fast that changes. */
    EXTENSION_RATE,
    /** Its shift along its x axis, in metres. */
    X,
    /** How fast that changes. */
    X_RATE,
    /** Its shift along its y axis, in metres. */
    Y,
    /** How fast that changes. */
    Y_RATE,
    /** Its shift along its z axis, in metres. */
    Z,
    /** How fast that changes. */
    Z_RATE,
    /** Its turn about its z axis, in radians. */
    AZIMUTH,
    /** How fast that changes. */
    AZIMUTH_RATE,
    /** Its turn about its y axis, in radians. */
    ELEVATION,
    /** How fast that changes. */
    ELEVATION_RATE,
    /** Its turn about its x axis, in radians. */
    ROTATION,
    /** How fast that changes. */
    ROTATION_RATE;

    /** Its number in SISO-REF-010, from 1 to 16. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the standard's order.
    public int number() {
        return ordinal() + 1;
    }
}
