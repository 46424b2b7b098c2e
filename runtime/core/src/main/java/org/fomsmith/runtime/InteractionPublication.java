package org.fomsmith.runtime;

import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.value.Bytes;

/**
 * This federate's offer to send interactions of one class.
 *
 * @param <T> the class
 */
public final class InteractionPublication<T extends Interaction> implements AutoCloseable {
    private final Interactions interactions;
    final ClassTable.Entry<InteractionClass<?>> entry;
    private boolean closed;

    InteractionPublication(Interactions interactions, ClassTable.Entry<InteractionClass<?>> entry) {
        this.interactions = interactions;
        this.entry = entry;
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
        if (closed) {
            throw new IllegalStateException("This publication of " + entry.type() + " is closed");
        }
        interactions.send(entry, interaction, tag);
    }

    /** Withdraws the class, unless another publication offers it too. */
    @Override
    public void close() {
        closed = true;
        interactions.withdraw(this);
    }
}
