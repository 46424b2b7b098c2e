package org.fomsmith.runtime.internal.dispatch;

import java.time.Instant;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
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

    public static UserTag read(SaveInput in) {
        return new UserTag(
                in.readTag(),
                in.readNullable(
                        () -> new ValidityTime(Instant.ofEpochSecond(in.readLong(), in.readInt()), in.readBoolean())));
    }

    public void save(SaveOutput out) {
        out.writeTag(bytes);
        out.writeNullable(validity, time -> {
            Instant instant = time.instant();
            out.writeLong(instant.getEpochSecond());
            out.writeInt(instant.getNano());
            out.writeBoolean(time.isAbsolute());
        });
    }

    public UserTag withBytes(Bytes newBytes) {
        return new UserTag(newBytes, validity);
    }

    public UserTag withValidity(@Nullable ValidityTime time) {
        return new UserTag(bytes, time);
    }
}
