package org.fomsmith.runtime.model;

/** A dimension of the FOM, along which regions extend. The generated class of the FOM has a constant for each. */
public final class Dimension {
    private final String name;
    private final long upperBound;

    private Dimension(String name, long upperBound) {
        this.name = name;
        this.upperBound = upperBound;
    }

    /** A dimension by its name in the FOM, for one that has no generated constant, as under a mapping. Make it once: dimensions compare by identity. */
    public static Dimension of(String name, long upperBound) {
        return new Dimension(name, upperBound);
    }

    /** The name in the FOM. */
    public String name() {
        return name;
    }

    /** The first coordinate beyond it. Where the FOM gives none, this is {@link Long#MAX_VALUE}. */
    public long upperBound() {
        return upperBound;
    }

    /**
     * The coordinates from one up to, but not including, another.
     *
     * @throws IllegalArgumentException if the range is empty or leaves the dimension
     */
    public Range range(long lower, long upper) {
        return new Range(this, lower, upper);
    }

    @Override
    public String toString() {
        return name;
    }
}
