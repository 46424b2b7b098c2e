package org.fomsmith.spacefom.control;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the Master of an execution decides. It is immutable.
 *
 * @since 1.1
 */
public final class Master {
    private static final int LEAST_PADDING_STEPS = 3;
    private static final Duration AMPLE_PADDING = Duration.ofMillis(500);

    private final double epoch;
    private final Duration commonStep;
    private final Duration padding;
    private final List<String> required;

    private Master(double epoch, Duration commonStep, Duration padding, List<String> required) {
        this.epoch = epoch;
        this.commonStep = commonStep;
        this.padding = padding;
        this.required = required;
    }

    /**
     * A Master that waits for nobody.
     *
     * @param epoch the scenario time at logical time zero, in seconds of Terrestrial Time since 1968-05-24
     * @param commonStep a multiple of every federate's step, in whole microseconds
     */
    public static Master of(double epoch, Duration commonStep) {
        if (!Double.isFinite(epoch)) {
            throw new IllegalArgumentException("The epoch must be finite, but is " + epoch);
        }
        if (commonStep.toNanos() <= 0 || commonStep.toNanos() % 1000 != 0) {
            throw new IllegalArgumentException(
                    "The common step must be a positive number of microseconds, but is " + commonStep);
        }
        return new Master(epoch, commonStep, commonStep.multipliedBy(LEAST_PADDING_STEPS), List.of());
    }

    /** A copy that starts the initialization only once these federates have joined. */
    public Master withRequiredFederates(String... names) {
        return new Master(epoch, commonStep, padding, List.of(names));
    }

    /**
     * A copy that sets a freeze or a shutdown so far ahead. By default that is three common steps.
     *
     * @throws IllegalArgumentException unless it is a multiple of the common step, and at least three of them or half a second
     */
    public Master withPadding(Duration time) {
        if (time.toNanos() % commonStep.toNanos() != 0
                || (time.compareTo(commonStep.multipliedBy(LEAST_PADDING_STEPS)) < 0
                        && time.compareTo(AMPLE_PADDING) < 0)) {
            throw new IllegalArgumentException("The padding must be a multiple of the common step " + commonStep
                    + ", and at least three of them or half a second, but is " + time);
        }
        return new Master(epoch, commonStep, time, required);
    }

    /** The scenario time at logical time zero. */
    public double epoch() {
        return epoch;
    }

    /** The least common time step. */
    public Duration commonStep() {
        return commonStep;
    }

    /** How far ahead a freeze or a shutdown is set. */
    public Duration padding() {
        return padding;
    }

    /** The names of the federates that it waits for. */
    public List<String> requiredFederates() {
        return required;
    }

    private List<Object> parts() {
        return List.of(epoch, commonStep, padding, required);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Master that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Master[epoch=%s, commonStep=%s, padding=%s, requiredFederates=%s]".formatted(parts().toArray());
    }
}
