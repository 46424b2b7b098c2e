package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;

/** Chooses the driver for a kind of clock. */
public final class TimeDrivers {
    private TimeDrivers() {}

    public static TimeDriver create(TimeSettings settings, Clocks clocks, Federation federation, Problems problems) {
        if (settings.clock() instanceof ClockKind.Free free) {
            return new FreeDriver(free, clocks);
        }
        StallWatch stalls = new StallWatch(federation, problems, clocks, settings.stallTimeout());
        return settings.clock() instanceof Steps steps
                ? new SteppedDriver(steps, clocks, federation, stalls)
                : new EventDriver((Events) settings.clock(), clocks, federation, stalls);
    }
}
