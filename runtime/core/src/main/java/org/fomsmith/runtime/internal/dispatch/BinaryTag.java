package org.fomsmith.runtime.internal.dispatch;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/** RPR 3's tag: microseconds since 1970 in eight bytes, one byte that says whether they are absolute, and the user's bytes. */
final class BinaryTag {
    private static final int SIZE = Long.BYTES + 1;
    private static final long MICROS_PER_SECOND = 1_000_000;

    private BinaryTag() {}

    static byte[] write(ValidityTime time, Bytes userTag) {
        Instant instant = time.instant();
        long micros = instant.getEpochSecond() * MICROS_PER_SECOND + instant.getNano() / 1000;
        return ByteBuffer.allocate(SIZE + userTag.size())
                .putLong(micros)
                .put((byte) (time.isAbsolute() ? 1 : 0))
                .put(userTag.toArray())
                .array();
    }

    /** A peer may have left out the timestamp, or have sent RPR 2's, as release 1.0 did. */
    static MessageHeader read(Envelope envelope) {
        Bytes tag = envelope.tag();
        // Any first byte but these means a time that is two thousand years off, or text.
        boolean isTime =
                tag.size() >= SIZE && (tag.get(0) == 0 || (byte) tag.get(0) == -1) && (tag.get(Long.BYTES) & ~1) == 0;
        if (!isTime) {
            return TextTag.read(envelope);
        }
        long micros = ByteBuffer.wrap(tag.toArray()).getLong();
        ValidityTime time = new ValidityTime(Instant.EPOCH.plus(micros, ChronoUnit.MICROS), tag.get(Long.BYTES) == 1);
        return new MessageHeader(envelope, time.toRprTimestamp(), time, SIZE, tag.size());
    }
}
