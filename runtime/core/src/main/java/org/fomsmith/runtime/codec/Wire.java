package org.fomsmith.runtime.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and writes numbers and text at known offsets, for generated codecs. BE and LE are the byte orders. The caller has
 * checked that the bytes are there and that the value is in range.
 */
public final class Wire {
    private static final VarHandle SHORT_BE = view(short[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle SHORT_LE = view(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT_BE = view(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INT_LE = view(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG_BE = view(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG_LE = view(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle FLOAT_BE = view(float[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle FLOAT_LE = view(float[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle DOUBLE_BE = view(double[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle DOUBLE_LE = view(double[].class, ByteOrder.LITTLE_ENDIAN);

    private Wire() {}

    private static VarHandle view(Class<?> arrayType, ByteOrder order) {
        return MethodHandles.byteArrayViewVarHandle(arrayType, order);
    }

    /** The first multiple of a boundary, which is a power of two, that is not before an offset. */
    public static int align(int at, int boundary) {
        return (at + boundary - 1) & -boundary;
    }

    /** The offset behind some elements of one size. It fails, where plain arithmetic would wrap around. */
    public static int skip(int at, int count, int size) {
        return Math.addExact(at, Math.multiplyExact(count, size));
    }

    /** Reads a signed integer of 8 bits. */
    public static int getInt8(byte[] bytes, int at) {
        return bytes[at];
    }

    /** Reads an unsigned integer of 8 bits. */
    public static int getUint8(byte[] bytes, int at) {
        return bytes[at] & 0xFF;
    }

    /** Writes an integer of 8 bits. */
    public static void putInt8(int value, byte[] bytes, int at) {
        bytes[at] = (byte) value;
    }

    /** Reads a big-endian signed integer of 16 bits. */
    public static int getInt16BE(byte[] bytes, int at) {
        return (short) SHORT_BE.get(bytes, at);
    }

    /** Reads a big-endian unsigned integer of 16 bits. */
    public static int getUint16BE(byte[] bytes, int at) {
        return getInt16BE(bytes, at) & 0xFFFF;
    }

    /** Writes a big-endian integer of 16 bits. */
    public static void putInt16BE(int value, byte[] bytes, int at) {
        SHORT_BE.set(bytes, at, (short) value);
    }

    /** Reads a big-endian signed integer of 32 bits. */
    public static int getInt32BE(byte[] bytes, int at) {
        return (int) INT_BE.get(bytes, at);
    }

    /** Reads a big-endian unsigned integer of 32 bits. */
    public static long getUint32BE(byte[] bytes, int at) {
        return Integer.toUnsignedLong(getInt32BE(bytes, at));
    }

    /** Writes a big-endian integer of 32 bits. */
    public static void putInt32BE(int value, byte[] bytes, int at) {
        INT_BE.set(bytes, at, value);
    }

    /** Writes a big-endian unsigned integer of 32 bits. */
    public static void putUint32BE(long value, byte[] bytes, int at) {
        putInt32BE((int) value, bytes, at);
    }

    /** Reads a big-endian signed integer of 64 bits. */
    public static long getInt64BE(byte[] bytes, int at) {
        return (long) LONG_BE.get(bytes, at);
    }

    /** Writes a big-endian integer of 64 bits. */
    public static void putInt64BE(long value, byte[] bytes, int at) {
        LONG_BE.set(bytes, at, value);
    }

    /** Reads a big-endian IEEE 754 number of 32 bits. */
    public static float getFloat32BE(byte[] bytes, int at) {
        return (float) FLOAT_BE.get(bytes, at);
    }

    /** Writes a big-endian IEEE 754 number of 32 bits. */
    public static void putFloat32BE(float value, byte[] bytes, int at) {
        FLOAT_BE.set(bytes, at, value);
    }

    /** Reads a big-endian IEEE 754 number of 64 bits. */
    public static double getFloat64BE(byte[] bytes, int at) {
        return (double) DOUBLE_BE.get(bytes, at);
    }

    /** Writes a big-endian IEEE 754 number of 64 bits. */
    public static void putFloat64BE(double value, byte[] bytes, int at) {
        DOUBLE_BE.set(bytes, at, value);
    }

    /** Reads a little-endian signed integer of 16 bits. */
    public static int getInt16LE(byte[] bytes, int at) {
        return (short) SHORT_LE.get(bytes, at);
    }

    /** Reads a little-endian unsigned integer of 16 bits. */
    public static int getUint16LE(byte[] bytes, int at) {
        return getInt16LE(bytes, at) & 0xFFFF;
    }

    /** Writes a little-endian integer of 16 bits. */
    public static void putInt16LE(int value, byte[] bytes, int at) {
        SHORT_LE.set(bytes, at, (short) value);
    }

    /** Reads a little-endian signed integer of 32 bits. */
    public static int getInt32LE(byte[] bytes, int at) {
        return (int) INT_LE.get(bytes, at);
    }

    /** Reads a little-endian unsigned integer of 32 bits. */
    public static long getUint32LE(byte[] bytes, int at) {
        return Integer.toUnsignedLong(getInt32LE(bytes, at));
    }

    /** Writes a little-endian integer of 32 bits. */
    public static void putInt32LE(int value, byte[] bytes, int at) {
        INT_LE.set(bytes, at, value);
    }

    /** Writes a little-endian unsigned integer of 32 bits. */
    public static void putUint32LE(long value, byte[] bytes, int at) {
        putInt32LE((int) value, bytes, at);
    }

    /** Reads a little-endian signed integer of 64 bits. */
    public static long getInt64LE(byte[] bytes, int at) {
        return (long) LONG_LE.get(bytes, at);
    }

    /** Writes a little-endian integer of 64 bits. */
    public static void putInt64LE(long value, byte[] bytes, int at) {
        LONG_LE.set(bytes, at, value);
    }

    /** Reads a little-endian IEEE 754 number of 32 bits. */
    public static float getFloat32LE(byte[] bytes, int at) {
        return (float) FLOAT_LE.get(bytes, at);
    }

    /** Writes a little-endian IEEE 754 number of 32 bits. */
    public static void putFloat32LE(float value, byte[] bytes, int at) {
        FLOAT_LE.set(bytes, at, value);
    }

    /** Reads a little-endian IEEE 754 number of 64 bits. */
    public static double getFloat64LE(byte[] bytes, int at) {
        return (double) DOUBLE_LE.get(bytes, at);
    }

    /** Writes a little-endian IEEE 754 number of 64 bits. */
    public static void putFloat64LE(double value, byte[] bytes, int at) {
        DOUBLE_LE.set(bytes, at, value);
    }

    /** Text of one byte a character. Peers send Latin-1 in ASCII types, so bytes above 127 are kept as that. */
    public static String getAscii(byte[] bytes, int at, int count) {
        return new String(bytes, at, count, ISO_8859_1);
    }

    /** Writes one byte for each character, with no count and no terminator. */
    public static void putAscii(String value, byte[] bytes, int at) {
        for (int i = 0; i < value.length(); i++) {
            bytes[at + i] = (byte) value.charAt(i);
        }
    }

    /** Big-endian UTF-16 code units, taken as they are: a charset would replace a lone surrogate. */
    public static String getUnicode(byte[] bytes, int at, int count) {
        char[] units = new char[count];
        for (int i = 0; i < count; i++) {
            units[i] = (char) getInt16BE(bytes, at + 2 * i);
        }
        return new String(units);
    }

    /** Writes big-endian UTF-16 code units, with no count and no terminator. */
    public static void putUnicode(String value, byte[] bytes, int at) {
        for (int i = 0; i < value.length(); i++) {
            putInt16BE(value.charAt(i), bytes, at + 2 * i);
        }
    }

    /** Text without the zeros that fill it up to a fixed length. */
    public static String unpadded(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == 0) {
            end--;
        }
        return text.substring(0, end);
    }

    /** The square of a count, or a number too large for any array where that would overflow. */
    public static long squared(long count) {
        return count == (int) count ? count * count : Long.MAX_VALUE;
    }
}
