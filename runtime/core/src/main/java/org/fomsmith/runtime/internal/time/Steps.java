package org.fomsmith.runtime.internal.time;

/**
 * A clock that takes steps, and its sizes, in nanoseconds.
 *
 * @param lookahead zero where the policy does not regulate
 * @param unit what every time is a multiple of
 */
public record Steps(Rule rule, long dt, long dtFed, long lookahead, long unit) implements ClockKind.Logical {
    /** By how much a regulator's message can be late, or {@link Stepper#UNBOUNDED} where nothing is promised. */
    long mostLateness() {
        return switch (rule) {
            case TRACKING -> Stepper.UNBOUNDED;
            case CONSTRAINED, LOCKSTEP -> 0;
            case FOLLOWING -> dtFed + lookahead;
            case LEADING -> 2 * dtFed;
        };
    }

    @Override
    public long grid() {
        return dtFed;
    }
}
