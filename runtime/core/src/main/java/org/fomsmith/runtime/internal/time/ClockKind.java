package org.fomsmith.runtime.internal.time;

import java.util.function.DoubleSupplier;
import org.fomsmith.runtime.internal.port.Nanos;
import org.jspecify.annotations.Nullable;

/** How simulation time moves. Each kind has a driver of its own. */
public sealed interface ClockKind permits ClockKind.Free, ClockKind.Logical {
    /**
     * A clock that no federation holds.
     *
     * @param own the user's clock, or null for the wall clock
     * @param speed simulation seconds in a wall second, as far as that is known
     */
    record Free(@Nullable DoubleSupplier own, double speed) implements ClockKind {
        /** The simulation time after some unpaused nanoseconds. */
        double timeAfter(long nanos) {
            return own != null ? own.getAsDouble() : Nanos.toSeconds(nanos) * speed;
        }
    }

    /** A clock that keeps to the federation's logical time. */
    sealed interface Logical extends ClockKind permits Steps, Events {
        /** The nanoseconds that every time is a multiple of. */
        long unit();

        /** The nanoseconds that its start and its requests are multiples of. */
        long grid();

        default long roundedUp(long time) {
            return Math.addExact(time, Math.floorMod(-time, unit()));
        }

        /** The nearest time that the clock can show. */
        default long nearest(long time) {
            return roundedUp(Math.max(0, Math.min(time, Long.MAX_VALUE / 2)) - unit() / 2);
        }
    }
}
