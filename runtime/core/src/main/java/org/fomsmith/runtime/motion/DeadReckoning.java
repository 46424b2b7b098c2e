package org.fomsmith.runtime.motion;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of dead reckoning, for all classes or one. They are immutable. */
public final class DeadReckoning {
    /** Implementations of DIS disagree on what RVB's acceleration field holds. Sender and receiver must agree. */
    public enum RvbAcceleration {
        /** The whole acceleration, as in RVW. In a steady turn it points at the centre. */
        WITH_TURN,
        /** Only the change of the velocity in body axes. In a steady turn it is zero. */
        WITHOUT_TURN
    }

    /** The thresholds of DIS, 1 metre and 3 degrees, with no smoothing. */
    public static final DeadReckoning DEFAULT =
            new DeadReckoning(true, 1, Math.toRadians(3), Duration.ZERO, RvbAcceleration.WITH_TURN, true);

    /** Every move is sent, and a proxy's motion is the last that arrived. */
    public static final DeadReckoning OFF =
            new DeadReckoning(false, 0, 0, Duration.ZERO, RvbAcceleration.WITH_TURN, true);

    private final boolean enabled;
    private final double positionThreshold;
    private final double orientationThreshold;
    private final Duration smoothing;
    private final RvbAcceleration rvbAcceleration;
    private final boolean usesTagTimestamps;

    private DeadReckoning(
            boolean enabled,
            double positionThreshold,
            double orientationThreshold,
            Duration smoothing,
            RvbAcceleration rvbAcceleration,
            boolean usesTagTimestamps) {
        if (!(positionThreshold >= 0 && orientationThreshold >= 0) || smoothing.isNegative()) {
            throw new IllegalArgumentException(
                    "Thresholds and smoothing must not be negative, but are %s m, %s rad and %s"
                            .formatted(positionThreshold, orientationThreshold, smoothing));
        }
        this.enabled = enabled;
        this.usesTagTimestamps = usesTagTimestamps;
        this.positionThreshold = positionThreshold;
        this.orientationThreshold = orientationThreshold;
        this.smoothing = smoothing;
        this.rvbAcceleration = requireNonNull(rvbAcceleration, "rvbAcceleration");
    }

    /** A copy that sends when a receiver would be off by more than a distance or an angle. That turns {@link #OFF} on. */
    public DeadReckoning withThresholds(double metres, double radians) {
        return new DeadReckoning(true, metres, radians, smoothing, rvbAcceleration, usesTagTimestamps);
    }

    /** A copy that spreads each correction over some simulation time, so that a proxy does not jump. */
    public DeadReckoning withSmoothing(Duration time) {
        return new DeadReckoning(
                enabled, positionThreshold, orientationThreshold, time, rvbAcceleration, usesTagTimestamps);
    }

    /** A copy with another reading of RVB. */
    public DeadReckoning withRvbAcceleration(RvbAcceleration reading) {
        return new DeadReckoning(
                enabled, positionThreshold, orientationThreshold, smoothing, reading, usesTagTimestamps);
    }

    /**
     * A copy that takes a motion to hold when it arrives, whatever RPR's timestamp in its tag says. Logical timestamps still count.
     *
     * @since 1.1
     */
    public DeadReckoning withoutTagTimestamps() {
        return new DeadReckoning(enabled, positionThreshold, orientationThreshold, smoothing, rvbAcceleration, false);
    }

    /**
     * Whether RPR's timestamps are used to date and order the motions that arrive.
     *
     * @since 1.1
     */
    public boolean usesTagTimestamps() {
        return usesTagTimestamps;
    }

    /** Whether motion is extrapolated at all. */
    public boolean isEnabled() {
        return enabled;
    }

    /** The distance in metres by which a receiver may be off before an update is sent. */
    public double positionThreshold() {
        return positionThreshold;
    }

    /** The angle in radians by which a receiver may be off before an update is sent. */
    public double orientationThreshold() {
        return orientationThreshold;
    }

    /** The time over which a correction is spread. It is zero where corrections show at once. */
    public Duration smoothing() {
        return smoothing;
    }

    /** What RVB's acceleration field is taken to hold. */
    public RvbAcceleration rvbAcceleration() {
        return rvbAcceleration;
    }

    private List<Object> parts() {
        return List.of(enabled, positionThreshold, orientationThreshold, smoothing, rvbAcceleration, usesTagTimestamps);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DeadReckoning that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "DeadReckoning[enabled=%s, positionThreshold=%s, orientationThreshold=%s, smoothing=%s, rvbAcceleration=%s, usesTagTimestamps=%s]"
                .formatted(parts().toArray());
    }
}
