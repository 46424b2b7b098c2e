package org.fomsmith.runtime.internal.reckoning;

import java.util.List;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** The saved form of a motion. It is exact, so that a restored run sends the same updates as the first. */
final class MotionFormat {
    private static final List<Vector3> AXES = List.of(new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1));

    private MotionFormat() {}

    static void write(SaveOutput out, Motion motion) {
        write(out, motion.position());
        write(out, motion.velocity());
        write(out, motion.acceleration());
        AXES.forEach(axis -> write(out, motion.orientation().toWorld(axis)));
        write(out, motion.angularVelocity());
        out.writeEnum(motion.algorithm());
        out.writeBoolean(motion.isFrozen());
        out.writeDouble(motion.time().orElse(Double.NaN));
    }

    static Motion read(SaveInput in) {
        return Motion.of(readVector(in))
                .withVelocity(readVector(in))
                .withAcceleration(readVector(in))
                .withOrientation(Rotation.ofAxes(readVector(in), readVector(in), readVector(in)))
                .withAngularVelocity(readVector(in))
                .withAlgorithm(in.readEnum(Algorithm.class))
                .withFrozen(in.readBoolean())
                .withTime(in.readDouble());
    }

    static void write(SaveOutput out, Vector3 vector) {
        out.writeDouble(vector.x());
        out.writeDouble(vector.y());
        out.writeDouble(vector.z());
    }

    static Vector3 readVector(SaveInput in) {
        return new Vector3(in.readDouble(), in.readDouble(), in.readDouble());
    }
}
