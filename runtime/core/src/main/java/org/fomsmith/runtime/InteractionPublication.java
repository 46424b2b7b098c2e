package org.fomsmith.runtime;

import java.util.Optional;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.value.Bytes;

/**
 * This federate's offer to send interactions of one class.
 *
 * @param <T> the class
 */
public final class InteractionPublication<T extends Interaction> implements AutoCloseable {
    /** The seconds that a long can hold as nanoseconds. */
    private static final double LATEST_TIME = 9e9;

    private final Interactions interactions;
    final ClassTable.Entry<InteractionClass<?>> entry;
    final Optional<Region> region;
    private boolean timestamps = true;
    private boolean closed;

    InteractionPublication(
            Interactions interactions, ClassTable.Entry<InteractionClass<?>> entry, Optional<Region> region) {
        this.region = region;
        this.interactions = interactions;
        this.entry = entry;
    }

    /**
     * Sends outside logical time, so that an interaction such as "resume" reaches even a federate whose clock is held.
     *
     * @return this publication
     */
    public InteractionPublication<T> disableTimestamps() {
        timestamps = false;
        return this;
    }

    /**
     * Undoes {@link #disableTimestamps}, for all that has not been sent yet.
     *
     * @return this publication
     */
    public InteractionPublication<T> enableTimestamps() {
        timestamps = true;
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
        checkOpen();
        interactions.send(this, interaction, tag, 0);
    }

    /**
     * Sends an interaction for a later simulation time, in seconds. A regulating federate sends it now, stamped with that time or else the
     * earliest that it may use. Any other keeps it until its own clock is there.
     */
    public void sendAt(double time, T interaction) {
        sendAt(time, interaction, Bytes.EMPTY);
    }

    /** As {@link #sendAt(double, Interaction)}, with a tag. */
    public void sendAt(double time, T interaction, Bytes tag) {
        checkOpen();
        if (!(Math.abs(time) < LATEST_TIME)) {
            throw new IllegalArgumentException("Cannot send " + entry.type() + " for the time " + time);
        }
        interactions.send(this, interaction, tag, Nanos.of(time));
    }

    boolean hasTimestamps() {
        return timestamps;
    }

    boolean isClosed() {
        return closed;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("This publication of " + entry.type() + " is closed");
        }
    }

    /** Withdraws the class, unless another publication offers it too. What it has kept for a later time is not sent. */
    @Override
    public void close() {
        closed = true;
        interactions.withdrawInTurn(this);
    }
}
