package org.fomsmith.runtime.internal.dispatch;

import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/**
 * What came with a message besides its values, with its tag read.
 *
 * @param rprTimestamp null where the tag has none
 * @param validity null unless the tag has the whole time, and not only that past the hour
 * @param userStart where the user's part of the tag starts
 * @param userEnd where it ends
 */
public record MessageHeader(
        Envelope envelope,
        @Nullable RprTimestamp rprTimestamp,
        @Nullable ValidityTime validity,
        int userStart,
        int userEnd) {
    /** For events that no message caused. */
    public static final MessageHeader NONE = unstamped(Envelope.BLANK);

    public static MessageHeader unstamped(Envelope envelope) {
        return new MessageHeader(envelope, null, null, 0, envelope.tag().size());
    }

    /** For a change of ownership, whose tag is the user's alone. */
    public static MessageHeader ofTag(Bytes tag) {
        return tag.size() == 0 ? NONE : unstamped(new Envelope(tag, null, TimePort.NONE));
    }

    /** The tag without RPR's timestamp and terminator. */
    public Bytes userTag() {
        return rprTimestamp == null
                ? envelope.tag()
                : Bytes.copyOf(envelope.tag().toArray(), userStart, userEnd - userStart);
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
