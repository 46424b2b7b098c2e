package org.fomsmith.parser.internal.model;

/** How many elements an array may have. */
public record Cardinality(int min, int max) {
    public static final Cardinality ANY = new Cardinality(0, Integer.MAX_VALUE);

    public boolean isExact() {
        return min == max;
    }

    public boolean hasUpperBound() {
        return max < Integer.MAX_VALUE;
    }

    @Override
    public String toString() {
        return isExact() ? String.valueOf(min) : min + (hasUpperBound() ? " to " + max : " or more");
    }
}
