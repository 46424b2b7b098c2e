package org.fomsmith.runtime.internal.port;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The saved form of a callback that has not been handled yet. */
public final class CallbackFormat {
    private enum Form {
        DISCOVERED,
        REFLECTED,
        REMOVED,
        RECEIVED,
        GRANTED,
        ANNOUNCED,
        NOT_REGISTERED,
        SYNCHRONIZED,
        NOTICE
    }

    private CallbackFormat() {}

    public static void write(SaveOutput out, Callback callback, Consumer<Instance> objects) {
        if (callback instanceof Callback.Discovered discovery) {
            out.writeEnum(Form.DISCOVERED);
            objects.accept(discovery.object());
            out.writeInt(discovery.objectClass());
            write(out, discovery.envelope());
        } else if (callback instanceof Callback.Reflected update) {
            out.writeEnum(Form.REFLECTED);
            objects.accept(update.object());
            update.values().save(out);
            write(out, update.envelope());
        } else if (callback instanceof Callback.Removed removal) {
            out.writeEnum(Form.REMOVED);
            objects.accept(removal.object());
            write(out, removal.envelope());
        } else if (callback instanceof Callback.Received interaction) {
            out.writeEnum(Form.RECEIVED);
            out.writeInt(interaction.interactionClass());
            interaction.values().save(out);
            write(out, interaction.envelope());
        } else if (callback instanceof Callback.Granted grant) {
            out.writeEnum(Form.GRANTED);
            out.writeLong(grant.time());
        } else if (callback instanceof Callback.Announced point) {
            out.writeEnum(Form.ANNOUNCED);
            out.writeString(point.label());
        } else if (callback instanceof Callback.NotRegistered point) {
            out.writeEnum(Form.NOT_REGISTERED);
            out.writeString(point.label());
        } else if (callback instanceof Callback.Synchronized point) {
            out.writeEnum(Form.SYNCHRONIZED);
            out.writeString(point.label());
        } else {
            Callback.Notice notice = (Callback.Notice) callback;
            out.writeEnum(Form.NOTICE);
            out.writeEnum(notice.kind());
            objects.accept(notice.object());
            out.writeBits(notice.attributes());
            out.writeTag(notice.tag());
        }
    }

    public static Callback read(SaveInput in, ClassNumbers numbers, Supplier<Instance> objects) {
        return switch (in.readEnum(Form.class)) {
            case DISCOVERED -> new Callback.Discovered(objects.get(), numbers.readObjectClass(in), readEnvelope(in));
            case REFLECTED -> new Callback.Reflected(objects.get(), MemberValues.read(in), readEnvelope(in));
            case REMOVED -> new Callback.Removed(objects.get(), readEnvelope(in));
            case RECEIVED ->
                new Callback.Received(numbers.readInteractionClass(in), MemberValues.read(in), readEnvelope(in));
            case GRANTED -> new Callback.Granted(in.readLong());
            case ANNOUNCED -> new Callback.Announced(in.readString());
            case NOT_REGISTERED -> new Callback.NotRegistered(in.readString());
            case SYNCHRONIZED -> new Callback.Synchronized(in.readString());
            case NOTICE ->
                new Callback.Notice(
                        in.readEnum(Callback.Notice.Kind.class), objects.get(), in.readBits(), in.readTag());
        };
    }

    private static void write(SaveOutput out, Envelope envelope) {
        out.writeTag(envelope.tag());
        out.writeNullable(envelope.sender(), out::writeString);
        out.writeLong(envelope.time());
    }

    private static Envelope readEnvelope(SaveInput in) {
        return new Envelope(in.readTag(), in.readNullable(in::readString), in.readLong());
    }
}
