package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** What comes with a message besides its values. The sender is null where the RTI does not tell. */
public record Envelope(Bytes tag, @Nullable String sender) {
    public static final Envelope BLANK = new Envelope(Bytes.EMPTY, null);
}
