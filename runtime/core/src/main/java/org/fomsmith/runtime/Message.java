package org.fomsmith.runtime;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalDouble;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;

/** What came with the update, interaction, discovery or removal that a listener is being told of. */
public final class Message {
    private final MessageHeader header;

    private final Instant arrival;

    Message(MessageHeader header, Instant arrival) {
        this.arrival = arrival;
        this.header = header;
    }

    /** The tag that the sender gave, without RPR's timestamp and terminator. It is empty if there was none. */
    public Bytes tag() {
        return header.userTag();
    }

    /** The whole tag, as the RTI delivered it. */
    public Bytes rawTag() {
        return header.envelope().tag();
    }

    /** The logical time in seconds that it was sent for, if it has one. It is before {@link Ambassador#time()} if it came late. */
    public OptionalDouble timestamp() {
        return header.timestamp() == TimePort.NONE
                ? OptionalDouble.empty()
                : OptionalDouble.of(Nanos.toSeconds(header.timestamp()));
    }

    /**
     * As {@link #timestamp}, to the nanosecond.
     *
     * @since 1.1
     */
    public Optional<Duration> exactTimestamp() {
        return header.timestamp() == TimePort.NONE
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(header.timestamp()));
    }

    /**
     * The time at which its data hold on the sender's clock, if the FOM declares RPR's timestamp and the sender wrote it. RPR 2 does not carry
     * the hour, so there it is the nearest to this federate's wall clock.
     *
     * @since 1.1
     */
    public Optional<ValidityTime> validity() {
        return Optional.ofNullable(header.validity())
                .or(() -> rprTimestamp().map(stamp -> ValidityTime.of(stamp, arrival)));
    }

    /** As {@link #validity}, in the form of DIS and RPR 2. */
    public Optional<RprTimestamp> rprTimestamp() {
        return Optional.ofNullable(header.rprTimestamp());
    }

    /** The name of the federate that sent it, where the RTI tells. */
    public Optional<String> sender() {
        return Optional.ofNullable(header.sender());
    }

    @Override
    public String toString() {
        return "Message[tag=" + tag()
                + (timestamp().isPresent() ? ", timestamp=" + timestamp().getAsDouble() : "")
                + rprTimestamp().map(stamp -> ", rprTimestamp=" + stamp).orElse("")
                + sender().map(name -> ", sender=" + name).orElse("") + "]";
    }
}
