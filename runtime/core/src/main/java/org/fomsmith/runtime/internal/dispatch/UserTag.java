package org.fomsmith.runtime.internal.dispatch;

import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/**
 * What the user has given for a message's tag.
 *
 * @param validity null where the data hold at the time of sending
 */
public record UserTag(Bytes bytes, @Nullable ValidityTime validity) {
    public static final UserTag NONE = new UserTag(Bytes.EMPTY, null);

    public UserTag withBytes(Bytes newBytes) {
        return new UserTag(newBytes, validity);
    }

    public UserTag withValidity(@Nullable ValidityTime time) {
        return new UserTag(bytes, time);
    }
}
