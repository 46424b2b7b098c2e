package org.fomsmith.runtime.codec;

import java.util.UUID;
import org.fomsmith.runtime.value.Bytes;

/** The codecs of single numbers, characters and booleans, and of values that are only bytes. */
public final class Codecs {

    /** A signed integer of 8 bits. */
    public static final Codec<Integer> INT8 = new ScalarCodec<>(
            "int8", 1, Wire::getInt8, Wire::putInt8, (value, name) -> Checks.range(value, -128, 127, name));

    /** An unsigned integer of 8 bits. */
    public static final Codec<Integer> UINT8 = new ScalarCodec<>(
            "uint8", 1, Wire::getUint8, Wire::putInt8, (value, name) -> Checks.range(value, 0, 255, name));

    /** A big-endian signed integer of 16 bits. */
    public static final Codec<Integer> INT16_BE = new ScalarCodec<>(
            "int16BE",
            2,
            Wire::getInt16BE,
            Wire::putInt16BE,
            (value, name) -> Checks.range(value, -32768, 32767, name));

    /** A big-endian unsigned integer of 16 bits. */
    public static final Codec<Integer> UINT16_BE = new ScalarCodec<>(
            "uint16BE", 2, Wire::getUint16BE, Wire::putInt16BE, (value, name) -> Checks.range(value, 0, 65535, name));

    /** A big-endian signed integer of 32 bits. */
    public static final Codec<Integer> INT32_BE =
            new ScalarCodec<>("int32BE", 4, Wire::getInt32BE, Wire::putInt32BE, Checks::present);

    /** A big-endian unsigned integer of 32 bits. */
    public static final Codec<Long> UINT32_BE = new ScalarCodec<>(
            "uint32BE",
            4,
            Wire::getUint32BE,
            Wire::putUint32BE,
            (value, name) -> Checks.range(value, 0L, 0xFFFF_FFFFL, name));

    /** A big-endian signed integer of 64 bits. */
    public static final Codec<Long> INT64_BE =
            new ScalarCodec<>("int64BE", 8, Wire::getInt64BE, Wire::putInt64BE, Checks::present);

    /** A big-endian IEEE 754 number of 32 bits. */
    public static final Codec<Float> FLOAT32_BE =
            new ScalarCodec<>("float32BE", 4, Wire::getFloat32BE, Wire::putFloat32BE, Checks::present);

    /** A big-endian IEEE 754 number of 64 bits. */
    public static final Codec<Double> FLOAT64_BE =
            new ScalarCodec<>("float64BE", 8, Wire::getFloat64BE, Wire::putFloat64BE, Checks::present);

    /** A little-endian signed integer of 16 bits. */
    public static final Codec<Integer> INT16_LE = new ScalarCodec<>(
            "int16LE",
            2,
            Wire::getInt16LE,
            Wire::putInt16LE,
            (value, name) -> Checks.range(value, -32768, 32767, name));

    /** A little-endian unsigned integer of 16 bits. */
    public static final Codec<Integer> UINT16_LE = new ScalarCodec<>(
            "uint16LE", 2, Wire::getUint16LE, Wire::putInt16LE, (value, name) -> Checks.range(value, 0, 65535, name));

    /** A little-endian signed integer of 32 bits. */
    public static final Codec<Integer> INT32_LE =
            new ScalarCodec<>("int32LE", 4, Wire::getInt32LE, Wire::putInt32LE, Checks::present);

    /** A little-endian unsigned integer of 32 bits. */
    public static final Codec<Long> UINT32_LE = new ScalarCodec<>(
            "uint32LE",
            4,
            Wire::getUint32LE,
            Wire::putUint32LE,
            (value, name) -> Checks.range(value, 0L, 0xFFFF_FFFFL, name));

    /** A little-endian signed integer of 64 bits. */
    public static final Codec<Long> INT64_LE =
            new ScalarCodec<>("int64LE", 8, Wire::getInt64LE, Wire::putInt64LE, Checks::present);

    /** A little-endian IEEE 754 number of 32 bits. */
    public static final Codec<Float> FLOAT32_LE =
            new ScalarCodec<>("float32LE", 4, Wire::getFloat32LE, Wire::putFloat32LE, Checks::present);

    /** A little-endian IEEE 754 number of 64 bits. */
    public static final Codec<Double> FLOAT64_LE =
            new ScalarCodec<>("float64LE", 8, Wire::getFloat64LE, Wire::putFloat64LE, Checks::present);

    /** One byte, which is read as Latin-1. */
    public static final Codec<Character> ASCII_CHAR = new ScalarCodec<>(
            "HLAASCIIchar",
            1,
            (bytes, at) -> (char) Wire.getUint8(bytes, at),
            (value, bytes, at) -> Wire.putInt8(value, bytes, at),
            (value, name) -> Checks.ascii(value.charValue(), name));

    /** One big-endian UTF-16 code unit. */
    public static final Codec<Character> UNICODE_CHAR =
            UINT16_BE.map("HLAunicodeChar", unit -> (char) unit.intValue(), character -> (int) character);
    /** RPRboolean, in one byte. Any value but 0 reads as true. */
    public static final Codec<Boolean> BOOLEAN8 = UINT8.map("RPRboolean", number -> number != 0, flag -> flag ? 1 : 0);
    /** HLAboolean, in four bytes. Any value but 0 reads as true. */
    public static final Codec<Boolean> BOOLEAN32 =
            INT32_BE.map("HLAboolean", number -> number != 0, flag -> flag ? 1 : 0);
    /**
     * A UUID as its 16 octets, the most significant first, as in RFC 9562 and NETN.
     *
     * @since 1.1
     */
    public static final Codec<UUID> UUID = new ScalarCodec<>(
            "UUID",
            16,
            (bytes, at) -> new UUID(Wire.getInt64BE(bytes, at), Wire.getInt64BE(bytes, at + 8)),
            (value, bytes, at) -> {
                Wire.putInt64BE(value.getMostSignificantBits(), bytes, at);
                Wire.putInt64BE(value.getLeastSignificantBits(), bytes, at + 8);
            },
            (value, name) -> value);

    /** The whole value as it is, for a type whose encoding is not known. */
    public static final Codec<Bytes> RAW = new Codec<>("raw bytes") {
        @Override
        protected int sizeOf(Bytes value) {
            return value.size();
        }

        @Override
        protected void encodeInto(Bytes value, byte[] bytes) {
            value.copyTo(bytes, 0);
        }

        @Override
        protected Bytes decodeFrom(WireReader in) {
            return in.takeBytes(in.countToEnd(1, 1, Integer.MAX_VALUE));
        }
    };

    private Codecs() {}

    /** A basic type of which only the size is known. */
    public static Codec<Bytes> raw(int size) {
        return new ScalarCodec<>(
                size + " raw bytes",
                size,
                (bytes, at) -> Bytes.copyOf(bytes, at, size),
                Bytes::copyTo,
                (value, name) -> Checks.exactly(value, size, name));
    }
}
