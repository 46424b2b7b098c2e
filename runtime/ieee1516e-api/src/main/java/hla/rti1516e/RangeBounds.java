package hla.rti1516e;

public final class RangeBounds {
    public final long lower;
    public final long upper;

    public RangeBounds(long lower, long upper) {
        this.lower = lower;
        this.upper = upper;
    }
}
