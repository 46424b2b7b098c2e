package org.fomsmith.runtime.internal.time;

/**
 * A clock that jumps from event to event. Its sizes are in nanoseconds.
 *
 * @param unit what every time is a multiple of
 */
public record Events(long lookahead, long unit) implements ClockKind.Logical {
    @Override
    public long grid() {
        return unit;
    }
}
