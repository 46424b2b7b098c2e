package org.fomsmith.runtime.internal.dispatch;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Instant;
import java.util.Locale;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.FomDescriptor.Stamp;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.value.ValidityTime;

/** Writes and reads tags, with the timestamp that the FOM declares for each kind of message. */
public final class Tags {
    private static final byte[] NONE = {};

    private final FomDescriptor fom;
    private final Federation federation;
    private final boolean carriesBinary;
    private boolean warned;

    /** The updates of one tick mostly have one tag, which is written once and read once. */
    private Instant plainTagTime = Instant.MIN;

    private Stamp plainTagStamp = Stamp.NONE;
    private byte[] plainTag = NONE;
    private MessageHeader lastRead = MessageHeader.NONE;
    private FomDescriptor.Tag lastKind = FomDescriptor.Tag.UPDATE;

    public Tags(FomDescriptor fom, Federation federation) {
        this.fom = fom;
        this.federation = federation;
        this.carriesBinary = federation.rti().carriesBinaryTags();
    }

    /** Refuses a tag that could not be sent as it is. */
    public UserTag checked(FomDescriptor.Tag kind, UserTag tag) {
        Checks.present(tag.bytes(), "The tag");
        if (fom.stampIn(kind) == Stamp.TEXT) {
            Checks.noZero(tag.bytes().indexOf(0), "RPR's tag");
        }
        if (tag.validity() != null && fom.stampIn(kind) == Stamp.NONE) {
            throw new IllegalArgumentException("A time of validity cannot be sent, as " + fom
                    + " declares no RPR timestamp in the " + kind.name().toLowerCase(Locale.ROOT) + " tag");
        }
        if (tag.bytes().size() > 0) {
            federation.rti().checkTag(tag.bytes());
        }
        return tag;
    }

    public byte[] write(FomDescriptor.Tag kind, UserTag tag, Instant sentAt) {
        Stamp stamp = carried(kind);
        if (stamp == Stamp.NONE) {
            warnIfLeftOut(kind);
            return tag.bytes().size() == 0 ? NONE : tag.bytes().toArray();
        }
        if (tag.bytes().size() > 0 || tag.validity() != null) {
            return stamped(stamp, tag, sentAt);
        }
        if (stamp != plainTagStamp || !sentAt.equals(plainTagTime)) {
            plainTag = stamped(stamp, tag, sentAt);
            plainTagStamp = stamp;
            plainTagTime = sentAt;
        }
        return plainTag;
    }

    public static byte[] stamped(Stamp stamp, UserTag tag, Instant sentAt) {
        ValidityTime time = tag.validity() != null ? tag.validity() : ValidityTime.relative(sentAt);
        return stamp == Stamp.TEXT ? TextTag.write(time, tag.bytes()) : BinaryTag.write(time, tag.bytes());
    }

    /** The timestamp that the FOM declares, if the RTI can carry it. */
    private Stamp carried(FomDescriptor.Tag kind) {
        Stamp declared = fom.stampIn(kind);
        return declared == Stamp.BINARY && !carriesBinary ? Stamp.NONE : declared;
    }

    private void warnIfLeftOut(FomDescriptor.Tag kind) {
        if (!warned && fom.stampIn(kind) != Stamp.NONE) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "This RTI carries only text in a tag, so \""
                            + federation.membership().federateName()
                            + "\" leaves out RPR 3's binary timestamp. Its own tags still travel. Peers will take its data to hold when they arrive.");
        }
    }

    @SuppressWarnings("ReferenceEquality") // A back end that reuses its envelope has compared the content.
    public MessageHeader read(FomDescriptor.Tag kind, Envelope envelope) {
        if (kind != lastKind || lastRead.envelope() != envelope) {
            lastRead = read(carried(kind), envelope);
            lastKind = kind;
        }
        return lastRead;
    }

    public static MessageHeader read(Stamp stamp, Envelope envelope) {
        return switch (stamp) {
            case NONE -> MessageHeader.unstamped(envelope);
            case TEXT -> TextTag.read(envelope);
            case BINARY -> BinaryTag.read(envelope);
        };
    }
}
