package org.fomsmith.dynamic.internal.tree;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.value.Bytes;

/** Reads and writes single numbers of any size and byte order. */
final class Numbers {
    private Numbers() {}

    static Object read(Primitive primitive, byte[] bytes, int at) {
        if (primitive.kind() == Primitive.Kind.RAW) {
            return Bytes.copyOf(bytes, at, primitive.size());
        }
        long bits = 0;
        for (int i = 0; i < primitive.size(); i++) {
            bits = bits << 8 | (bytes[at + (primitive.littleEndian() ? primitive.size() - 1 - i : i)] & 0xFF);
        }
        int unused = Long.SIZE - 8 * primitive.size();
        return switch (primitive.kind()) {
            case FLOAT ->
                Double.valueOf(unused == 0 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits));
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
