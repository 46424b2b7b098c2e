package org.fomsmith.runtime;

import org.jspecify.annotations.Nullable;

/** How fast {@link Ambassador#run} ticks. A clock that runs freely keeps its own speed: see {@link TimePolicy#wallClock(double)}. */
public final class Pace {
    /** A second of steps takes a second. Under a clock that runs freely, that is a hundred ticks. */
    public static final Pace REAL_TIME = new Pace(1);

    /** Ticks follow each other as fast as the federation allows. */
    public static final Pace FLAT_OUT = new Pace(Double.POSITIVE_INFINITY);

    private final double speed;

    private Pace(double speed) {
        this.speed = speed;
    }

    double speed() {
        return speed;
    }

    /** So many times as many ticks as in real time. */
    public static Pace times(double speed) {
        if (!(speed > 0)) {
            throw new IllegalArgumentException("The speed must be positive, but is " + speed);
        }
        return new Pace(speed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pace that && speed == that.speed;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(speed);
    }

    @Override
    public String toString() {
        return equals(FLAT_OUT) ? "FLAT_OUT" : equals(REAL_TIME) ? "REAL_TIME" : "times(" + speed + ")";
    }
}
