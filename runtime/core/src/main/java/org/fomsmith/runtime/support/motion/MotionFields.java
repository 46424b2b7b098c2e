package org.fomsmith.runtime.support.motion;

/** The numbers of a motion as they are on the wire, in SI units. Only the runtime implements this. */
public interface MotionFields {
    /** A number, which is 0 if it is absent. */
    double get(MotionField field);

    /** Makes a number present, with a value. */
    void put(MotionField field, double value);

    /** Makes all numbers present, as 0. */
    void putZeros();
}
