package org.fomsmith.rpr.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** The bytes of RPR's fixed records, which are the same in RPR 2 and 3. */
final class Structs {
    private static final int ASCII = 1;
    private static final long NANOS_IN_MILLI = 1_000_000;
    private static final long NANOS_IN_HOUR = Duration.ofHours(1).toNanos();
    /** TimePastTheHour counts an hour in so many units. */
    private static final long UNITS_IN_HOUR = 1L << 31;
    /** Both counts are multiples of this. Without it their product would not fit a long. */
    private static final long COMMON_FACTOR = 1 << 13;

    private Structs() {}

    static Vector3 vector(ByteBuffer bytes) {
        return bytes.capacity() == 3 * Double.BYTES
                ? new Vector3(bytes.getDouble(), bytes.getDouble(), bytes.getDouble())
                : new Vector3(bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
    }

    static void putVector(ByteBuffer bytes, Vector3 vector) {
        boolean isWide = bytes.capacity() == 3 * Double.BYTES;
        for (double number : new double[] {vector.x(), vector.y(), vector.z()}) {
            if (!Double.isFinite(isWide ? number : (float) number)) {
                throw new IllegalArgumentException(
                        "A number is not finite, or is too large for its field, in " + vector);
            }
            if (isWide) {
                bytes.putDouble(number);
            } else {
                bytes.putFloat((float) number);
            }
        }
    }

    static Rotation orientation(ByteBuffer bytes) {
        return Rotation.ofEuler(bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
    }

    static void putOrientation(ByteBuffer bytes, Rotation rotation) {
        putVector(bytes, new Vector3(rotation.psi(), rotation.theta(), rotation.phi()));
    }

    /** Some gateways copy the word of DIS, which is twice the count. That shows only in the second half of an hour. */
    static Instant clockTime(ByteBuffer bytes) {
        long hours = bytes.getInt();
        long word = Integer.toUnsignedLong(bytes.getInt());
        long units = word < UNITS_IN_HOUR ? word : word / 2;
        long nanos = -Math.floorDiv(-units * (NANOS_IN_HOUR / COMMON_FACTOR), UNITS_IN_HOUR / COMMON_FACTOR);
        long wholeMillis = -Math.floorDiv(-nanos, NANOS_IN_MILLI) * NANOS_IN_MILLI;
        return Instant.EPOCH
                .plus(Duration.ofHours(hours))
                .plusNanos(unitsIn(wholeMillis) == units ? wholeMillis : nanos);
    }

    /** This rounds down and reading rounds up, so that a time which was read is written as it came. */
    static void putClockTime(ByteBuffer bytes, Instant time) {
        Instant hour = time.truncatedTo(ChronoUnit.HOURS);
        long hours = Checks.range(
                Duration.between(Instant.EPOCH, hour).toHours(),
                Integer.MIN_VALUE,
                Integer.MAX_VALUE,
                "The hours of a clock time");
        long nanos = Duration.between(hour, time).toNanos();
        bytes.putInt((int) hours).putInt((int) unitsIn(nanos));
    }

    private static long unitsIn(long nanos) {
        return nanos * (UNITS_IN_HOUR / COMMON_FACTOR) / (NANOS_IN_HOUR / COMMON_FACTOR);
    }

    /** Encodings beyond ASCII are the codes of army units, and not text. */
    static String marking(ByteBuffer bytes) {
        return Byte.toUnsignedInt(bytes.get()) > ASCII
                ? ""
                : ISO_8859_1.decode(bytes).toString().split("\0", 2)[0].stripTrailing();
    }

    static void putMarking(ByteBuffer bytes, String text) {
        int most = bytes.capacity() - 1;
        if (text.length() > most || !text.matches("\\p{Print}*")) {
            throw new IllegalArgumentException(
                    "A marking has up to " + most + " printable ASCII characters, but this is \"" + text + "\"");
        }
        bytes.put((byte) ASCII).put(text.getBytes(StandardCharsets.US_ASCII));
    }

    static EntityId entityId(ByteBuffer bytes) {
        return new EntityId(bytes.getChar(), bytes.getChar(), bytes.getChar());
    }

    static void putEntityId(ByteBuffer bytes, EntityId id) {
        bytes.putShort((short) id.site()).putShort((short) id.application()).putShort((short) id.entity());
    }

    static EntityType entityType(ByteBuffer bytes) {
        return new EntityType(
                octet(bytes), octet(bytes), bytes.getChar(), octet(bytes), octet(bytes), octet(bytes), octet(bytes));
    }

    private static int octet(ByteBuffer bytes) {
        return Byte.toUnsignedInt(bytes.get());
    }

    static void putEntityType(ByteBuffer bytes, EntityType type) {
        bytes.put((byte) type.kind()).put((byte) type.domain()).putShort((short) type.country());
        bytes.put((byte) type.category())
                .put((byte) type.subcategory())
                .put((byte) type.specific())
                .put((byte) type.extra());
    }
}
