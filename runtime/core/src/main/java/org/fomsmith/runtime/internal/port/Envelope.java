package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What comes with a message besides its values.
 *
 * @param sender null where the RTI does not tell
 * @param time the logical timestamp, or {@link TimePort#NONE}
 */
public record Envelope(Bytes tag, @Nullable String sender, long time) {
    public static final Envelope BLANK = new Envelope(Bytes.EMPTY, null, TimePort.NONE);
}
