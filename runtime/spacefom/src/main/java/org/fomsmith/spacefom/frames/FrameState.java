package org.fomsmith.spacefom.frames;

import org.hipparchus.geometry.euclidean.threed.Rotation;
import org.hipparchus.geometry.euclidean.threed.RotationConvention;
import org.hipparchus.geometry.euclidean.threed.Vector3D;

/**
 * Where a frame or a body is in a parent frame, and how it moves there.
 *
 * @param position of its origin, in the parent's axes
 * @param velocity of its origin, in the parent's axes
 * @param attitude its {@code applyTo} turns a vector's components in the parent's axes into those in its own
 * @param angularVelocity against the parent, in its own axes
 * @param time the scenario time at which this holds
 * @since 1.1
 */
public record FrameState(
        Vector3D position, Vector3D velocity, Rotation attitude, Vector3D angularVelocity, double time) {
    /** A point with the parent's axes. */
    public static FrameState of(Vector3D position, Vector3D velocity, double time) {
        return new FrameState(position, velocity, Rotation.IDENTITY, Vector3D.ZERO, time);
    }

    /** This state at another scenario time, if both its velocities stay the same. */
    public FrameState at(double otherTime) {
        double dt = otherTime - time;
        double rate = angularVelocity.getNorm();
        Rotation turned = rate * dt == 0
                ? attitude
                : new Rotation(angularVelocity, rate * dt, RotationConvention.FRAME_TRANSFORM).applyTo(attitude);
        return new FrameState(position.add(dt, velocity), velocity, turned, angularVelocity, otherTime);
    }

    /** The state in this one's parent of something that has a state in this frame. */
    FrameState outward(FrameState inner) {
        return new FrameState(
                position.add(attitude.applyInverseTo(inner.position)),
                velocity.add(attitude.applyInverseTo(inner.velocity.add(angularVelocity.crossProduct(inner.position)))),
                inner.attitude.applyTo(attitude),
                inner.angularVelocity.add(inner.attitude.applyTo(angularVelocity)),
                inner.time);
    }

    /** The state in this frame of something that has a state in its parent. */
    FrameState inward(FrameState outer) {
        Vector3D place = attitude.applyTo(outer.position.subtract(position));
        Rotation turn = outer.attitude.applyTo(attitude.revert());
        return new FrameState(
                place,
                attitude.applyTo(outer.velocity.subtract(velocity)).subtract(angularVelocity.crossProduct(place)),
                turn,
                outer.angularVelocity.subtract(turn.applyTo(angularVelocity)),
                outer.time);
    }
}
