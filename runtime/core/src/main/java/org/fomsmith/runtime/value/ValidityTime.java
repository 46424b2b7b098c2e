package org.fomsmith.runtime.value;

import java.time.Duration;
import java.time.Instant;

/**
 * The time at which a message's data hold, as RPR's tag has it. A gateway or a replay gives it, since its data are older than its messages.
 *
 * @param instant on the sender's clock. RPR 2 carries only the time past the hour, and RPR 3 whole microseconds
 * @param isAbsolute whether that clock is synchronised to UTC. If not, it may be far from a receiver's
 * @since 1.1
 */
public record ValidityTime(Instant instant, boolean isAbsolute) {
    private static final long HOUR = Duration.ofHours(1).toNanos();

    /** Refuses an instant that RPR 3's 64 bits of microseconds cannot hold. */
    public ValidityTime {
        if (Math.abs(instant.getEpochSecond()) >= Long.MAX_VALUE / 1_000_000) {
            throw new IllegalArgumentException("A tag cannot hold the time " + instant);
        }
    }

    /** A time on a clock that is synchronised to UTC. */
    public static ValidityTime absolute(Instant instant) {
        return new ValidityTime(instant, true);
    }

    /** A time on a clock of the sender's own. */
    public static ValidityTime relative(Instant instant) {
        return new ValidityTime(instant, false);
    }

    /** The time of a DIS or RPR 2 timestamp, in the hour that brings it nearest to an instant. */
    public static ValidityTime of(RprTimestamp stamp, Instant near) {
        long sinceHour = Math.floorMod(near.getEpochSecond(), 3600) * 1_000_000_000L + near.getNano();
        long ahead = Math.floorMod(stamp.nanosPastHour() - sinceHour + HOUR / 2, HOUR) - HOUR / 2;
        return new ValidityTime(near.plusNanos(ahead), stamp.isAbsolute());
    }

    /** This time as DIS and RPR 2 carry it. */
    public RprTimestamp toRprTimestamp() {
        return RprTimestamp.of(instant, isAbsolute);
    }
}
