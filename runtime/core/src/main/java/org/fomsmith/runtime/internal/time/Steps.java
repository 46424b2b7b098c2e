package org.fomsmith.runtime.internal.time;

/**
 * The sizes of a policy, in nanoseconds.
 *
 * @param lookahead zero where the policy does not regulate
 * @param unit what every time is a multiple of
 */
public record Steps(Rule rule, long dt, long dtFed, long lookahead, long unit) {
    public long roundedUp(long time) {
        return Math.addExact(time, Math.floorMod(-time, unit));
    }
}
