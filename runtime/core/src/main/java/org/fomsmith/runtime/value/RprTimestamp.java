package org.fomsmith.runtime.value;

import java.time.Instant;
import java.util.HexFormat;

/**
 * The timestamp in an RPR tag, which is that of DIS: the upper 31 bits count units of 3600/2<sup>31</sup> seconds past the
 * hour, and the lowest is 1 if the sender's clock is synchronised to UTC.
 *
 * @param bits the 32 bits as they are sent
 */
public record RprTimestamp(int bits) {
    private static final double UNITS_PER_SECOND = (1L << 31) / 3600.0;

    /** So many units are exactly so many nanoseconds. */
    private static final long UNITS = 262_144;

    private static final long NANOS = 439_453_125;

    /** The timestamp of an instant, rounded down to a whole unit. */
    public static RprTimestamp of(Instant instant, boolean absolute) {
        long nanos = Math.floorMod(instant.getEpochSecond(), 3600) * 1_000_000_000L + instant.getNano();
        int units = (int) (nanos * UNITS / NANOS);
        return new RprTimestamp(units << 1 | (absolute ? 1 : 0));
    }

    /** The time on the sender's clock, from 0 up to 3600. */
    public double secondsPastHour() {
        return (bits >>> 1) / UNITS_PER_SECOND;
    }

    /** It is rounded up to a whole microsecond, so that {@link #of} gives the same bits again, also from RPR 3's tag. */
    long nanosPastHour() {
        return ((bits >>> 1) * NANOS + UNITS * 1000 - 1) / (UNITS * 1000) * 1000;
    }

    /** Whether the sender claims that its clock is synchronised to UTC. If not, it may be far from ours. */
    public boolean isAbsolute() {
        return (bits & 1) != 0;
    }

    /** The eight hexadecimal digits that a tag starts with. */
    @Override
    public String toString() {
        return HexFormat.of().withUpperCase().toHexDigits(bits);
    }
}
