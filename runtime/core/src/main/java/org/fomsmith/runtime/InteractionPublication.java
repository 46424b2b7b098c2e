package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.interactions.InteractionOffer;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/**
 * This federate's offer to send interactions of one class.
 *
 * @param <T> the class
 */
public final class InteractionPublication<T extends Interaction> implements AutoCloseable {
    private final InteractionSender sender;
    private final InteractionOffer offer;

    InteractionPublication(InteractionSender sender, InteractionOffer offer) {
        this.sender = sender;
        this.offer = offer;
    }

    /**
     * Sends outside logical time, so that an interaction such as "resume" reaches even a federate whose clock is held.
     *
     * @return this publication
     */
    public InteractionPublication<T> disableTimestamps() {
        offer.setTimestamps(false);
        return this;
    }

    /**
     * Undoes {@link #disableTimestamps}, for all that has not been sent yet.
     *
     * @return this publication
     */
    public InteractionPublication<T> enableTimestamps() {
        offer.setTimestamps(true);
        return this;
    }

    /**
     * Sends an interaction at once, with the parameters that it has.
     *
     * @throws IllegalArgumentException if it is of a subclass, which needs a publication of its own
     */
    public void send(T interaction) {
        send(interaction, Bytes.EMPTY);
    }

    /** As {@link #send(Interaction)}, with a tag. Where the FOM declares RPR's timestamp, the tag follows that. */
    public void send(T interaction, Bytes tag) {
        sender.send(offer, interaction, new UserTag(tag, null), TimePort.NONE);
    }

    /**
     * As {@link #send(Interaction, Bytes)}, with the time that RPR's timestamp is to say in place of now.
     *
     * @throws IllegalArgumentException if the FOM declares no such timestamp for interactions
     * @since 1.1
     */
    public void send(T interaction, Bytes tag, ValidityTime validity) {
        sender.send(offer, interaction, new UserTag(tag, requireNonNull(validity, "validity")), TimePort.NONE);
    }

    /**
     * Sends an interaction for a later simulation time, in seconds. A regulating federate sends it now, stamped with that time or else the
     * earliest that it may use. Any other keeps it until its own clock is there. A time that cannot be met is logged, as a {@link Problem.Kind#LATE_MESSAGE}.
     */
    public void sendAt(double time, T interaction) {
        sendAt(time, interaction, Bytes.EMPTY);
    }

    /** As {@link #sendAt(double, Interaction)}, with a tag. */
    public void sendAt(double time, T interaction, Bytes tag) {
        sender.sendAt(offer, interaction, new UserTag(tag, null), time);
    }

    /**
     * As {@link #sendAt(double, Interaction)}, for an exact time.
     *
     * @since 1.1
     */
    public void sendAt(Duration time, T interaction) {
        sendAt(time, interaction, Bytes.EMPTY);
    }

    /**
     * As {@link #sendAt(Duration, Interaction)}, with a tag.
     *
     * @since 1.1
     */
    public void sendAt(Duration time, T interaction, Bytes tag) {
        sender.send(offer, interaction, new UserTag(tag, null), Nanos.exactly(time));
    }

    /** Withdraws the class, unless another publication offers it too. What it has kept for a later time is not sent. */
    @Override
    public void close() {
        sender.close(offer);
    }
}
