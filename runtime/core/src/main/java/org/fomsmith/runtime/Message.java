package org.fomsmith.runtime;

import java.util.Optional;
import java.util.OptionalDouble;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.time.Nanos;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.jspecify.annotations.Nullable;

/** What came with the update, interaction, discovery or removal that a listener is being told of. */
public final class Message {
    /** For events that no message caused. */
    static final Message NONE = new Message(Envelope.BLANK, false);

    private final Envelope envelope;

    /** Null where the tag has none. */
    final @Nullable RprTimestamp rprTimestamp;

    Message(Envelope envelope, boolean declaresTimestamp) {
        this.envelope = envelope;
        this.rprTimestamp =
                declaresTimestamp && Tags.startsWithTimestamp(envelope.tag()) ? Tags.timestamp(envelope.tag()) : null;
    }

    @SuppressWarnings("ReferenceEquality") // A back end that reuses its envelope has compared the content.
    boolean cameIn(Envelope other) {
        return envelope == other;
    }

    /** The tag that the sender gave, without RPR's timestamp and terminator. It is empty if there was none. */
    public Bytes tag() {
        return rprTimestamp != null ? Tags.behindTimestamp(envelope.tag()) : envelope.tag();
    }

    /** The whole tag, as the RTI delivered it. */
    public Bytes rawTag() {
        return envelope.tag();
    }

    /** The logical time in seconds that it was sent for, if it has one. It is before {@link Ambassador#time()} if it came late. */
    public OptionalDouble timestamp() {
        return envelope.time() == TimePort.NONE
                ? OptionalDouble.empty()
                : OptionalDouble.of(Nanos.toSeconds(envelope.time()));
    }

    long timestampNanos() {
        return envelope.time();
    }

    /** RPR's timestamp, if the FOM declares one and the sender wrote it. */
    public Optional<RprTimestamp> rprTimestamp() {
        return Optional.ofNullable(rprTimestamp);
    }

    /** The name of the federate that sent it, where the RTI tells. */
    public Optional<String> sender() {
        return Optional.ofNullable(envelope.sender());
    }

    @Override
    public String toString() {
        return "Message[tag=" + tag()
                + (timestamp().isPresent() ? ", timestamp=" + timestamp().getAsDouble() : "")
                + rprTimestamp().map(stamp -> ", rprTimestamp=" + stamp).orElse("")
                + sender().map(name -> ", sender=" + name).orElse("") + "]";
    }
}
