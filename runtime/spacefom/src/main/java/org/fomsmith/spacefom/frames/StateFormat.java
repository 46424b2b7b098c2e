package org.fomsmith.spacefom.frames;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.fomsmith.spacefom.internal.wire.Members;
import org.hipparchus.geometry.euclidean.threed.Rotation;
import org.hipparchus.geometry.euclidean.threed.Vector3D;

/** SpaceTimeCoordinateState: fourteen little-endian doubles. The FOM's quaternion is the conjugate of Hipparchus's. */
final class StateFormat {
    private static final int SIZE = 14 * Double.BYTES;

    private StateFormat() {}

    static ByteBuffer write(FrameState state) {
        Rotation attitude = state.attitude();
        ByteBuffer bytes = Members.littleEndian(SIZE);
        bytes.asDoubleBuffer()
                .put(state.position().toArray())
                .put(state.velocity().toArray())
                .put(new double[] {attitude.getQ0(), 0 - attitude.getQ1(), 0 - attitude.getQ2(), 0 - attitude.getQ3()})
                .put(state.angularVelocity().toArray())
                .put(state.time());
        return bytes;
    }

    static boolean isFinite(ByteBuffer bytes) {
        return IntStream.range(0, SIZE / Double.BYTES)
                .allMatch(index -> Double.isFinite(bytes.getDouble(index * Double.BYTES)));
    }

    static FrameState read(ByteBuffer bytes) {
        return new FrameState(
                vector(bytes),
                vector(bytes),
                new Rotation(bytes.getDouble(), -bytes.getDouble(), -bytes.getDouble(), -bytes.getDouble(), true),
                vector(bytes),
                bytes.getDouble());
    }

    private static Vector3D vector(ByteBuffer bytes) {
        return new Vector3D(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    }
}
