package org.fomsmith.runtime.internal.time;

import java.util.function.LongToDoubleFunction;

/** How simulation time moves. Each kind has a driver of its own. */
public sealed interface ClockKind permits ClockKind.Free, Steps {
    /**
     * A clock that no federation holds.
     *
     * @param time from the unpaused nanoseconds since joining to simulation time
     * @param speed simulation seconds in a wall second, as far as that is known
     */
    record Free(LongToDoubleFunction time, double speed) implements ClockKind {}
}
