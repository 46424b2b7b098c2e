package org.fomsmith.runtime.internal.onlook;

import java.time.Instant;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/**
 * A tag, read by the runtime's own rules.
 *
 * @param validity null where the tag has no RPR timestamp
 */
public record TagParts(@Nullable ValidityTime validity, Bytes userTag) {
    /** Reads a tag that should start with RPR 2's timestamp, or RPR 3's binary one. The arrival supplies the hour where that is lacking. */
    public static TagParts of(Bytes tag, boolean isBinary, Instant arrival) {
        MessageHeader header = Tags.read(
                isBinary ? FomDescriptor.Stamp.BINARY : FomDescriptor.Stamp.TEXT,
                new Envelope(tag, null, TimePort.NONE));
        RprTimestamp stamp = header.rprTimestamp();
        return new TagParts(
                header.validity() != null || stamp == null ? header.validity() : ValidityTime.of(stamp, arrival),
                header.userTag());
    }

    /** The tag that has only a timestamp. */
    public static Bytes stamped(ValidityTime validity, boolean isBinary) {
        return Bytes.copyOf(Tags.stamped(
                isBinary ? FomDescriptor.Stamp.BINARY : FomDescriptor.Stamp.TEXT,
                UserTag.NONE.withValidity(validity),
                validity.instant()));
    }
}
