package org.fomsmith.modules.internal;

/** The delays of links. */
public final class Delays {
    private Delays() {}

    /** A time, and then the delay that an input gives. */
    public static double after(double time, double delay, Object input) {
        if (!(delay >= 0)) {
            throw new IllegalArgumentException(input + " must not be negative, but is " + delay);
        }
        return time + delay;
    }
}
