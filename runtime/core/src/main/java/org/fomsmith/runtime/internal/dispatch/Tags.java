package org.fomsmith.runtime.internal.dispatch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Instant;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;

/** Writes and reads tags. RPR's is eight hexadecimal digits of timestamp, the user's text, and a zero. */
public final class Tags {
    private static final int DIGITS = 8;
    private static final byte[] NONE = {};
    private static final byte[] HEX = "0123456789ABCDEF".getBytes(ISO_8859_1);

    private final FomDescriptor fom;
    private final Federation federation;

    /** The updates of one tick mostly have one tag, which is written once and read once. */
    private Instant plainTagTime = Instant.MIN;

    private byte[] plainTag = NONE;
    private MessageHeader lastRead = MessageHeader.NONE;
    private FomDescriptor.Tag lastKind = FomDescriptor.Tag.UPDATE;

    public Tags(FomDescriptor fom, Federation federation) {
        this.fom = fom;
        this.federation = federation;
    }

    /** Refuses a tag that could not be sent as it is. */
    public Bytes checked(FomDescriptor.Tag kind, Bytes tag) {
        Checks.present(tag, "The tag");
        if (fom.hasTimestampTag(kind)) {
            Checks.noZero(tag.indexOf(0), "RPR's tag");
        }
        if (tag.size() > 0) {
            federation.rti().checkTag(tag);
        }
        return tag;
    }

    public byte[] write(FomDescriptor.Tag kind, Bytes tag, Instant sentAt) {
        if (!fom.hasTimestampTag(kind)) {
            return tag.size() == 0 ? NONE : tag.toArray();
        }
        if (tag.size() > 0) {
            return stamped(tag, sentAt);
        }
        if (!sentAt.equals(plainTagTime)) {
            plainTag = stamped(tag, sentAt);
            plainTagTime = sentAt;
        }
        return plainTag;
    }

    private static byte[] stamped(Bytes tag, Instant sentAt) {
        byte[] bytes = new byte[DIGITS + tag.size() + 1];
        int bits = RprTimestamp.of(sentAt, false).bits();
        for (int i = 0; i < DIGITS; i++) {
            bytes[i] = HEX[(bits >>> (28 - 4 * i)) & 0xF];
        }
        tag.copyTo(bytes, DIGITS);
        return bytes;
    }

    @SuppressWarnings("ReferenceEquality") // A back end that reuses its envelope has compared the content.
    public MessageHeader read(FomDescriptor.Tag kind, Envelope envelope) {
        if (kind != lastKind || lastRead.envelope() != envelope) {
            lastRead =
                    fom.hasTimestampTag(kind) ? MessageHeader.withRprTag(envelope) : new MessageHeader(envelope, null);
            lastKind = kind;
        }
        return lastRead;
    }
}
