package org.fomsmith.rti.embedded.internal.fom;

/** Coordinates from one up to, but not including, another. */
public record Interval(long lower, long upper) {
    public boolean overlaps(Interval other) {
        return lower < other.upper && other.lower < upper;
    }
}
