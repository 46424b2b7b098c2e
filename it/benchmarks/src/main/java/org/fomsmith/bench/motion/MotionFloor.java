package org.fomsmith.bench.motion;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** RVW by hand, on plain doubles: one object for each entity, and the closed form of IEEE 1278.1 on a matrix that is worked out once. */
final class MotionFloor {
    /** Where an entity is, and the directions of its three axes in the world. */
    static final class Pose {
        double x;
        double y;
        double z;
        final double[] axes = new double[9];
    }

    private static final double METRES = 1;
    /** The trace of a turn by three degrees. */
    private static final double LEAST_TRACE = 1 + 2 * Math.cos(Math.toRadians(3));

    private static final int POSITION = 0;
    private static final int VELOCITY = 3;
    private static final int ACCELERATION = 6;
    /** The axis of the turn, of length one. */
    private static final int AXIS = 9;

    private static final int AXES = 12;
    private static final int RATE = 21;
    private static final int TIME = 22;

    private final double[] n;

    /** The motion must have a time, and turn. */
    MotionFloor(Motion sent) {
        double rate = sent.angularVelocity().length();
        n = DoubleStream.concat(
                        numbersOf(
                                sent.position(),
                                sent.velocity(),
                                sent.acceleration(),
                                sent.angularVelocity().times(1 / rate)),
                        DoubleStream.concat(
                                axesOf(sent.orientation()),
                                DoubleStream.of(rate, sent.time().orElseThrow())))
                .toArray();
    }

    static Pose poseOf(Motion motion) {
        Pose pose = new Pose();
        pose.x = motion.position().x();
        pose.y = motion.position().y();
        pose.z = motion.position().z();
        System.arraycopy(axesOf(motion.orientation()).toArray(), 0, pose.axes, 0, pose.axes.length);
        return pose;
    }

    private static DoubleStream axesOf(Rotation orientation) {
        return numbersOf(
                orientation.toWorld(new Vector3(1, 0, 0)),
                orientation.toWorld(new Vector3(0, 1, 0)),
                orientation.toWorld(new Vector3(0, 0, 1)));
    }

    private static DoubleStream numbersOf(Vector3... vectors) {
        return Stream.of(vectors).flatMapToDouble(each -> DoubleStream.of(each.x(), each.y(), each.z()));
    }

    void extrapolate(double now, Pose into) {
        double t = now - n[TIME];
        double half = t * t / 2;
        into.x = n[POSITION] + n[VELOCITY] * t + n[ACCELERATION] * half;
        into.y = n[POSITION + 1] + n[VELOCITY + 1] * t + n[ACCELERATION + 1] * half;
        into.z = n[POSITION + 2] + n[VELOCITY + 2] * t + n[ACCELERATION + 2] * half;
        double cos = Math.cos(n[RATE] * t);
        double sin = Math.sin(n[RATE] * t);
        double u = n[AXIS];
        double v = n[AXIS + 1];
        double w = n[AXIS + 2];
        for (int i = 0; i < 3; i++) {
            double x = n[AXES + i];
            double y = n[AXES + 3 + i];
            double z = n[AXES + 6 + i];
            double along = (1 - cos) * (u * x + v * y + w * z);
            into.axes[i] = cos * x + sin * (w * y - v * z) + along * u;
            into.axes[3 + i] = cos * y + sin * (u * z - w * x) + along * v;
            into.axes[6 + i] = cos * z + sin * (v * x - u * y) + along * w;
        }
    }

    /** Whether the model is more than a metre or three degrees from the truth. It overwrites the scratch pose. */
    boolean isOff(double now, Pose truth, Pose scratch) {
        extrapolate(now, scratch);
        double dx = scratch.x - truth.x;
        double dy = scratch.y - truth.y;
        double dz = scratch.z - truth.z;
        double trace = 0;
        for (int i = 0; i < 9; i++) {
            trace += scratch.axes[i] * truth.axes[i];
        }
        return dx * dx + dy * dy + dz * dz > METRES * METRES || trace < LEAST_TRACE;
    }
}
