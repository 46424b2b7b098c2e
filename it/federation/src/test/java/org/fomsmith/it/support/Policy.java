package org.fomsmith.it.support;

import static java.time.Duration.ofMillis;

import java.util.stream.Stream;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.params.provider.Arguments;

/** The policies that take steps, with what each promises. Sizes are in milliseconds. */
public enum Policy {
    TRACKING,
    CONSTRAINED,
    FOLLOWING,
    LEADING,
    LOCKSTEP;

    public TimePolicy of(int dt, int dtFed, int lookahead) {
        return switch (this) {
            case TRACKING -> TimePolicy.tracking(ofMillis(dt), ofMillis(dtFed));
            case CONSTRAINED -> TimePolicy.constrained(ofMillis(dt), ofMillis(dtFed));
            case FOLLOWING -> TimePolicy.following(ofMillis(dt), ofMillis(dtFed), ofMillis(lookahead));
            case LEADING -> TimePolicy.leading(ofMillis(dt), ofMillis(dtFed), ofMillis(lookahead));
            case LOCKSTEP -> TimePolicy.lockstep(ofMillis(dt), ofMillis(dtFed), ofMillis(lookahead));
        };
    }

    public boolean regulates() {
        return this != TRACKING && this != CONSTRAINED;
    }

    /** The seconds by which its clock may pass GALT, and so by which a message may be late. */
    public double lead(int dtFed, int lookahead) {
        return (this == FOLLOWING ? dtFed + lookahead : this == LEADING ? 2 * dtFed : 0) / 1000.0;
    }

    public static Stream<Arguments> onEachRti() {
        return TestedRti.inThisRun().stream()
                .flatMap(rti -> Stream.of(values()).map(policy -> Arguments.of(rti, policy)));
    }
}
