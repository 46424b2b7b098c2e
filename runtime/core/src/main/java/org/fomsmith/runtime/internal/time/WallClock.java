package org.fomsmith.runtime.internal.time;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.LongSupplier;

/**
 * The two readings of a wall clock.
 *
 * @param steady what time is measured with. It does not jump when the system's clock is set
 * @param utc what peers' absolute timestamps are compared with
 */
public record WallClock(InstantSource steady, InstantSource utc) {
    /** A clock of the user's own is taken as it is, since its jumps are meant. */
    public static WallClock of(InstantSource source) {
        boolean isSystem = source.equals(InstantSource.system())
                || (source instanceof Clock clock && clock.equals(Clock.system(clock.getZone())));
        return isSystem ? steadied(source, System::nanoTime) : new WallClock(source, source);
    }

    static WallClock steadied(InstantSource utc, LongSupplier nanoTime) {
        Instant start = utc.instant();
        long startNanos = nanoTime.getAsLong();
        return new WallClock(() -> start.plusNanos(nanoTime.getAsLong() - startNanos), utc);
    }
}
