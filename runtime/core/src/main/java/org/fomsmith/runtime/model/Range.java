package org.fomsmith.runtime.model;

/**
 * A stretch of one dimension.
 *
 * @param dimension what it is a stretch of
 * @param lower its first coordinate
 * @param upper the first coordinate beyond it
 */
public record Range(Dimension dimension, long lower, long upper) {
    /** Refuses a range that is empty or leaves its dimension. */
    public Range {
        if (lower < 0 || lower >= upper || upper > dimension.upperBound()) {
            throw new IllegalArgumentException("A range of %s must have 0 <= lower < upper <= %d, but is [%d, %d)"
                    .formatted(dimension, dimension.upperBound(), lower, upper));
        }
    }

    @Override
    public String toString() {
        return dimension + " [" + lower + ", " + upper + ")";
    }
}
