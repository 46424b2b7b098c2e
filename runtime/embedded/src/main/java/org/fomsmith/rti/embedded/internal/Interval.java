package org.fomsmith.rti.embedded.internal;

/** Coordinates from one up to, but not including, another. */
record Interval(long lower, long upper) {
    boolean overlaps(Interval other) {
        return lower < other.upper && other.lower < upper;
    }
}
