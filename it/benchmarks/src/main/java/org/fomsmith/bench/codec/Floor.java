package org.fomsmith.bench.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.fomsmith.bench.ground.types.AccelerationVectorStruct;
import org.fomsmith.bench.ground.types.AngularVelocityVectorStruct;
import org.fomsmith.bench.ground.types.EntityTypeStruct;
import org.fomsmith.bench.ground.types.OrientationStruct;
import org.fomsmith.bench.ground.types.SpatialRVStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.bench.ground.types.VelocityVectorStruct;
import org.fomsmith.bench.ground.types.WorldLocationStruct;
import org.fomsmith.runtime.value.Doubles;

/**
 * Hand-written codecs, as fast as their author can make them. Like the generated ones they refuse too few bytes, a count that does not fit,
 * and what is no padding behind the value. They give the same records. Spatial has only the alternative that is measured.
 */
public final class Floor {
    private static final VarHandle CHAR = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle FLOAT = MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle DOUBLE = MethodHandles.byteArrayViewVarHandle(double[].class, ByteOrder.BIG_ENDIAN);
    private static final int RVW = 4;

    private Floor() {}

    public static byte[] encodeSpatial(SpatialVariantStruct spatial) {
        SpatialRVStruct value = ((SpatialVariantStruct.SpatialRVW) spatial).value();
        byte[] bytes = new byte[84];
        bytes[0] = RVW;
        WorldLocationStruct at = value.worldLocation();
        DOUBLE.set(bytes, 8, at.x());
        DOUBLE.set(bytes, 16, at.y());
        DOUBLE.set(bytes, 24, at.z());
        bytes[32] = (byte) (value.isFrozen() ? 1 : 0);
        OrientationStruct angles = value.orientation();
        put(bytes, 36, angles.psi(), angles.theta(), angles.phi());
        VelocityVectorStruct v = value.velocityVector();
        put(bytes, 48, v.xVelocity(), v.yVelocity(), v.zVelocity());
        AccelerationVectorStruct a = value.accelerationVector();
        put(bytes, 60, a.xAcceleration(), a.yAcceleration(), a.zAcceleration());
        AngularVelocityVectorStruct w = value.angularVelocity();
        put(bytes, 72, w.xAngularVelocity(), w.yAngularVelocity(), w.zAngularVelocity());
        return bytes;
    }

    private static void put(byte[] bytes, int at, float x, float y, float z) {
        FLOAT.set(bytes, at, x);
        FLOAT.set(bytes, at + 4, y);
        FLOAT.set(bytes, at + 8, z);
    }

    public static SpatialVariantStruct decodeSpatial(byte[] bytes) {
        checkEnd(bytes, 84);
        if (bytes[0] != RVW) {
            throw new IllegalArgumentException("Not RVW");
        }
        return new SpatialVariantStruct.SpatialRVW(new SpatialRVStruct(
                new WorldLocationStruct(
                        (double) DOUBLE.get(bytes, 8), (double) DOUBLE.get(bytes, 16), (double) DOUBLE.get(bytes, 24)),
                bytes[32] != 0,
                new OrientationStruct(real(bytes, 36), real(bytes, 40), real(bytes, 44)),
                new VelocityVectorStruct(real(bytes, 48), real(bytes, 52), real(bytes, 56)),
                new AccelerationVectorStruct(real(bytes, 60), real(bytes, 64), real(bytes, 68)),
                new AngularVelocityVectorStruct(real(bytes, 72), real(bytes, 76), real(bytes, 80))));
    }

    private static float real(byte[] bytes, int at) {
        return (float) FLOAT.get(bytes, at);
    }

    static byte[] encodeType(EntityTypeStruct type) {
        byte[] bytes = new byte[8];
        bytes[0] = (byte) type.entityKind();
        bytes[1] = (byte) type.domain();
        CHAR.set(bytes, 2, (char) type.countryCode());
        bytes[4] = (byte) type.category();
        bytes[5] = (byte) type.subcategory();
        bytes[6] = (byte) type.specific();
        bytes[7] = (byte) type.extra();
        return bytes;
    }

    static EntityTypeStruct decodeType(byte[] bytes) {
        if (bytes.length != 8) {
            throw new IllegalArgumentException("Not eight bytes");
        }
        return new EntityTypeStruct(
                bytes[0] & 0xFF,
                bytes[1] & 0xFF,
                (char) CHAR.get(bytes, 2),
                bytes[4] & 0xFF,
                bytes[5] & 0xFF,
                bytes[6] & 0xFF,
                bytes[7] & 0xFF);
    }

    static byte[] encodeDoubles(Doubles values) {
        int count = values.size();
        byte[] bytes = new byte[8 + 8 * count];
        INT.set(bytes, 0, count);
        for (int i = 0; i < count; i++) {
            DOUBLE.set(bytes, 8 + 8 * i, values.get(i));
        }
        return bytes;
    }

    static Doubles decodeDoubles(byte[] bytes) {
        return Doubles.generate(count(bytes, 8, 8), i -> (double) DOUBLE.get(bytes, 8 + 8 * i));
    }

    static byte[] encodeText(String text) {
        int count = text.length();
        byte[] bytes = new byte[4 + 2 * count];
        INT.set(bytes, 0, count);
        for (int i = 0; i < count; i++) {
            CHAR.set(bytes, 4 + 2 * i, text.charAt(i));
        }
        return bytes;
    }

    static String decodeText(byte[] bytes) {
        char[] units = new char[count(bytes, 4, 2)];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) CHAR.get(bytes, 4 + 2 * i);
        }
        return new String(units);
    }

    private static int count(byte[] bytes, int first, int size) {
        int count = (int) INT.get(bytes, 0);
        if (count < 0) {
            throw new IllegalArgumentException("A negative count");
        }
        checkEnd(bytes, first + (long) size * count);
        return count;
    }

    private static void checkEnd(byte[] bytes, long end) {
        if (bytes.length < end) {
            throw new IllegalArgumentException("Too few bytes");
        }
        for (int at = (int) end; at < bytes.length; at++) {
            if (bytes[at] != 0) {
                throw new IllegalArgumentException("Too many bytes");
            }
        }
    }
}
