package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;

/** Chooses the driver for a kind of clock. */
public final class TimeDrivers {
    private TimeDrivers() {}

    public static TimeDriver create(TimeSettings settings, Clocks clocks, Federation federation, Problems problems) {
        return settings.clock() instanceof Steps steps
                ? new SteppedDriver(
                        steps,
                        settings.start(),
                        clocks,
                        federation,
                        new StallWatch(federation, problems, clocks, settings.stallTimeout()))
                : new FreeDriver((ClockKind.Free) settings.clock(), clocks);
    }
}
