package org.fomsmith.runtime.internal.dispatch;

import java.util.HexFormat;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.jspecify.annotations.Nullable;

/**
 * What came with a message besides its values, with its tag read.
 *
 * @param rprTimestamp null where the tag has none
 */
public record MessageHeader(Envelope envelope, @Nullable RprTimestamp rprTimestamp) {
    /** For events that no message caused. */
    public static final MessageHeader NONE = new MessageHeader(Envelope.BLANK, null);

    private static final int DIGITS = 8;

    /** Reads a tag that the FOM declares to start with RPR's timestamp. A peer may have left that out. */
    static MessageHeader withRprTag(Envelope envelope) {
        Bytes tag = envelope.tag();
        int bits = 0;
        for (int i = 0; i < DIGITS; i++) {
            if (i >= tag.size() || !HexFormat.isHexDigit(tag.get(i))) {
                return new MessageHeader(envelope, null);
            }
            bits = bits << 4 | HexFormat.fromHexDigit(tag.get(i));
        }
        return new MessageHeader(envelope, new RprTimestamp(bits));
    }

    /** The tag without RPR's timestamp and terminator. Some peers leave the terminator out. */
    public Bytes userTag() {
        Bytes tag = envelope.tag();
        if (rprTimestamp == null) {
            return tag;
        }
        int end = tag.get(tag.size() - 1) == 0 ? tag.size() - 1 : tag.size();
        return Bytes.copyOf(tag.toArray(), DIGITS, end - DIGITS);
    }

    /** The logical timestamp in nanoseconds, or {@link TimePort#NONE}. */
    public long timestamp() {
        return envelope.time();
    }

    /** Null where the RTI does not tell. */
    public @Nullable String sender() {
        return envelope.sender();
    }
}
