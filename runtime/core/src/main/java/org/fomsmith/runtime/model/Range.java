package org.fomsmith.runtime.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stretch of one dimension, which {@link Dimension#range} makes. It is immutable, and equal to another with the same dimension and ends. */
public final class Range {
    private final Dimension dimension;
    private final long lower;
    private final long upper;

    Range(Dimension dimension, long lower, long upper) {
        if (lower < 0 || lower >= upper || upper > dimension.upperBound()) {
            throw new IllegalArgumentException("A range of %s must have 0 <= lower < upper <= %d, but is [%d, %d)"
                    .formatted(dimension, dimension.upperBound(), lower, upper));
        }
        this.dimension = dimension;
        this.lower = lower;
        this.upper = upper;
    }

    /** What it is a stretch of. */
    public Dimension dimension() {
        return dimension;
    }

    /** The first coordinate within it. */
    public long lower() {
        return lower;
    }

    /** The first coordinate beyond it. */
    public long upper() {
        return upper;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range that
                && dimension.equals(that.dimension)
                && lower == that.lower
                && upper == that.upper;
    }

    @Override
    public int hashCode() {
        return Objects.hash(dimension, lower, upper);
    }

    @Override
    public String toString() {
        return dimension + " [" + lower + ", " + upper + ")";
    }
}
