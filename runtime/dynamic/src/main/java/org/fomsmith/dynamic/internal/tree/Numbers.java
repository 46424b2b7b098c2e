package org.fomsmith.dynamic.internal.tree;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads and writes single numbers of any size and byte order. */
final class Numbers {
    private Numbers() {}

    /** A boolean is 1 for any number but 0. */
    static Object read(Primitive primitive, boolean isBoolean, byte[] bytes, int at) {
        Object tree = read(primitive, bytes, at);
        return isBoolean && !tree.equals(0L) ? Long.valueOf(1) : tree;
    }

    static Object read(Primitive primitive, byte[] bytes, int at) {
        return primitive.kind() == Primitive.Kind.FLOAT
                ? Double.valueOf(readFloat(primitive, bytes, at))
                : readOther(primitive, bytes, at);
    }

    /** Null for a type that is not a single number. */
    static @Nullable Primitive primitiveOf(DataType type) {
        return type instanceof DataType.Scalar scalar
                ? scalar.primitive()
                : type instanceof DataType.Enumeration enumeration ? enumeration.primitive() : null;
    }

    static boolean isBoolean(DataType type) {
        return type instanceof DataType.Enumeration enumeration && enumeration.isBoolean();
    }

    private static double readFloat(Primitive primitive, byte[] bytes, int at) {
        if (primitive.size() == Double.BYTES) {
            return primitive.littleEndian() ? Wire.getFloat64LE(bytes, at) : Wire.getFloat64BE(bytes, at);
        }
        return primitive.littleEndian() ? Wire.getFloat32LE(bytes, at) : Wire.getFloat32BE(bytes, at);
    }

    private static Object readOther(Primitive primitive, byte[] bytes, int at) {
        if (primitive.kind() == Primitive.Kind.RAW) {
            return Bytes.copyOf(bytes, at, primitive.size());
        }
        long bits = 0;
        for (int i = 0; i < primitive.size(); i++) {
            bits = bits << 8 | (bytes[at + (primitive.littleEndian() ? primitive.size() - 1 - i : i)] & 0xFF);
        }

        int unused = Long.SIZE - 8 * primitive.size();
        return switch (primitive.kind()) {
            case CHARACTER -> String.valueOf((char) bits);
            case SIGNED -> Long.valueOf(bits << unused >> unused);
            default -> Long.valueOf(bits);
        };
    }

    static void write(Primitive primitive, Object tree, ByteArrayOutputStream out) {
        if (tree instanceof Bytes raw) {
            out.writeBytes(raw.toArray());
            return;
        }
        long bits = tree instanceof Double number
                ? (primitive.size() == 8
                        ? Double.doubleToRawLongBits(number)
                        : Float.floatToRawIntBits(number.floatValue()))
                : tree instanceof String character ? character.charAt(0) : (Long) tree;
        for (int i = 0; i < primitive.size(); i++) {
            out.write((int) (bits >>> (8 * (primitive.littleEndian() ? i : primitive.size() - 1 - i))));
        }
    }

    /** An unsigned 64-bit number is kept as its bits. */
    static BigInteger whole(Primitive primitive, long value) {
        return primitive.kind() == Primitive.Kind.SIGNED || value >= 0
                ? BigInteger.valueOf(value)
                : new BigInteger(Long.toUnsignedString(value));
    }
}
