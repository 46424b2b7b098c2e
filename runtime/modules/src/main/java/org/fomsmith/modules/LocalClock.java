package org.fomsmith.modules;

/**
 * A clock on board, which differs from simulation time.
 *
 * @param skew what it shows at time zero, in seconds
 * @param drift the seconds that it gains in each second
 */
public record LocalClock(double skew, double drift) {
    /** A clock that shows simulation time. */
    public static final LocalClock EXACT = new LocalClock(0, 0);

    /** What it shows at a simulation time. */
    public double at(double time) {
        return time + skew + drift * time;
    }
}
