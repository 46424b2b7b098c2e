package org.fomsmith.runtime.motion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Where a body is and how it moves, at one time. It is immutable. All units are SI, and all vectors are in the FOM's world
 * frame except the angular velocity, which is in body axes.
 */
public final class Motion {
    private final double time;
    private final Vector3 position;
    private final Vector3 velocity;
    private final Vector3 acceleration;
    private final Rotation orientation;
    private final Vector3 angularVelocity;
    private final Algorithm algorithm;
    private final boolean frozen;

    private Motion(
            double time,
            Vector3 position,
            Vector3 velocity,
            Vector3 acceleration,
            Rotation orientation,
            Vector3 angularVelocity,
            Algorithm algorithm,
            boolean frozen) {
        this.time = time;
        this.position = requireNonNull(position, "position");
        this.velocity = requireNonNull(velocity, "velocity");
        this.acceleration = requireNonNull(acceleration, "acceleration");
        this.orientation = requireNonNull(orientation, "orientation");
        this.angularVelocity = requireNonNull(angularVelocity, "angularVelocity");
        this.algorithm = requireNonNull(algorithm, "algorithm");
        this.frozen = frozen;
    }

    /** A body at rest at a position, along the world's axes, with the algorithm RVW and no time. */
    public static Motion of(Vector3 position) {
        return new Motion(
                Double.NaN,
                position,
                Vector3.ZERO,
                Vector3.ZERO,
                Rotation.IDENTITY,
                Vector3.ZERO,
                Algorithm.RVW,
                false);
    }

    /** The simulation time at which this holds, in seconds. It is empty if none was given, which {@code move} takes as now. */
    public OptionalDouble time() {
        return Double.isNaN(time) ? OptionalDouble.empty() : OptionalDouble.of(time);
    }

    /** Where the body's origin is, in metres. */
    public Vector3 position() {
        return position;
    }

    /** How fast the position changes, in metres per second and in world axes whatever the algorithm. */
    public Vector3 velocity() {
        return velocity;
    }

    /** How fast the velocity changes, in metres per second squared and in world axes whatever the algorithm. It includes the acceleration of a turn. */
    public Vector3 acceleration() {
        return acceleration;
    }

    /** The turn from world axes to body axes. */
    public Rotation orientation() {
        return orientation;
    }

    /** How fast the body turns, in radians per second and in body axes. These are not the rates of the Euler angles. */
    public Vector3 angularVelocity() {
        return angularVelocity;
    }

    /** How {@link #at} extrapolates, here and at every receiver. */
    public Algorithm algorithm() {
        return algorithm;
    }

    /** Whether the body stays where it is, whatever its velocity. */
    public boolean isFrozen() {
        return frozen;
    }

    /** The same state, declared to hold at a time. To extrapolate, use {@link #at}. */
    public Motion withTime(double value) {
        return new Motion(value, position, velocity, acceleration, orientation, angularVelocity, algorithm, frozen);
    }

    /** A copy with another {@link #position()}. */
    public Motion withPosition(Vector3 value) {
        return new Motion(time, value, velocity, acceleration, orientation, angularVelocity, algorithm, frozen);
    }

    /** A copy with another {@link #velocity()}. */
    public Motion withVelocity(Vector3 value) {
        return new Motion(time, position, value, acceleration, orientation, angularVelocity, algorithm, frozen);
    }

    /** A copy with another {@link #acceleration()}. */
    public Motion withAcceleration(Vector3 value) {
        return new Motion(time, position, velocity, value, orientation, angularVelocity, algorithm, frozen);
    }

    /** A copy with another {@link #orientation()}. */
    public Motion withOrientation(Rotation value) {
        return new Motion(time, position, velocity, acceleration, value, angularVelocity, algorithm, frozen);
    }

    /** A copy with another {@link #angularVelocity()}. */
    public Motion withAngularVelocity(Vector3 value) {
        return new Motion(time, position, velocity, acceleration, orientation, value, algorithm, frozen);
    }

    /** A copy with another {@link #algorithm()}. */
    public Motion withAlgorithm(Algorithm value) {
        return new Motion(time, position, velocity, acceleration, orientation, angularVelocity, value, frozen);
    }

    /** A copy that is frozen, or not. */
    public Motion withFrozen(boolean value) {
        return new Motion(time, position, velocity, acceleration, orientation, angularVelocity, algorithm, value);
    }

    /** Whether no quantity is infinite or NaN. The time does not count. */
    public boolean isFinite() {
        return position.isFinite()
                && velocity.isFinite()
                && acceleration.isFinite()
                && orientation.isFinite()
                && angularVelocity.isFinite();
    }

    /**
     * The motion at another time, earlier or later. What the algorithm does not use is zero in the result. A motion without a
     * time counts from 0.
     */
    public Motion at(double newTime) {
        if (frozen) {
            return withTime(newTime);
        }
        double t = newTime - (Double.isNaN(time) ? 0 : time);
        if (algorithm.usesBodyAxes() && algorithm.rotates()) {
            return alongArc(newTime, t);
        }
        Vector3 v = algorithm == Algorithm.STATIC ? Vector3.ZERO : velocity;
        Vector3 a = algorithm.accelerates() ? acceleration : Vector3.ZERO;
        Vector3 omega = algorithm.rotates() ? angularVelocity : Vector3.ZERO;

        return new Motion(
                newTime,
                position.plus(v.times(t)).plus(a.times(t * t / 2)),
                v.plus(a.times(t)),
                a,
                turnedBy(omega, t),
                omega,
                algorithm,
                false);
    }

    private Rotation turnedBy(Vector3 omega, double t) {
        return t == 0 || omega.dot(omega) == 0 ? orientation : orientation.turned(omega.times(t));
    }

    /** The velocity turns with the body. */
    private Motion alongArc(double newTime, double t) {
        Vector3 omega = angularVelocity;
        Rotation turned = turnedBy(omega, t);
        Vector3 bodyVelocity = orientation.toBody(velocity);
        // The part of the acceleration that only turns the velocity with the body does not change it in body axes.
        Vector3 growth = algorithm.accelerates()
                ? orientation.toBody(acceleration).minus(omega.cross(bodyVelocity))
                : Vector3.ZERO;
        Spin spin = new Spin(omega, t);
        Vector3 way = orientation.toWorld(spin.integral(bodyVelocity).plus(spin.weightedIntegral(growth)));
        Vector3 newVelocity = bodyVelocity.plus(growth.times(t));
        Vector3 newAcceleration =
                algorithm.accelerates() ? turned.toWorld(growth.plus(omega.cross(newVelocity))) : Vector3.ZERO;
        return new Motion(
                newTime,
                position.plus(way),
                turned.toWorld(newVelocity),
                newAcceleration,
                turned,
                omega,
                algorithm,
                false);
    }

    private List<Object> parts() {
        return List.of(time, position, velocity, acceleration, orientation, angularVelocity, algorithm, frozen);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Motion that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Motion[time=%s, position=%s, velocity=%s, acceleration=%s, orientation=%s, angularVelocity=%s, algorithm=%s, frozen=%s]"
                .formatted(parts().toArray());
    }
}
