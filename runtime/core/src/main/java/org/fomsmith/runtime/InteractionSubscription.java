package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.value.Bytes;

/** A listener for the interactions of a class and its subclasses. */
public final class InteractionSubscription implements ListenerRegistration {
    private final Interactions interactions;
    final InteractionClass<?> interactionClass;
    final Optional<Region> region;
    private final Consumer<Interaction> listener;
    private final String description;
    private final boolean defined;
    private Predicate<? super Bytes> tagFilter = tag -> true;
    private boolean closed;

    InteractionSubscription(
            Interactions interactions,
            InteractionClass<?> interactionClass,
            Optional<Region> region,
            Consumer<Interaction> listener,
            boolean defined) {
        this.region = region;
        this.interactions = interactions;
        this.interactionClass = interactionClass;
        this.listener = listener;
        this.description = "A listener for " + interactionClass;
        this.defined = defined;
    }

    /**
     * Passes on only the interactions whose {@link Message#tag()} the filter accepts. It replaces any earlier filter.
     *
     * @return this subscription
     */
    public InteractionSubscription filterByTag(Predicate<? super Bytes> filter) {
        tagFilter = requireNonNull(filter, "filter");
        return this;
    }

    /** Whether the running federation has the class. Only {@link Ambassador#subscribeIfDefined} can make this false. */
    public boolean isDefined() {
        return defined;
    }

    @Override
    public void close() {
        closed = true;
        interactions.withdraw(this);
    }

    void deliver(Interaction interaction, MessageHeader message, Dispatcher dispatcher) {
        if (!closed) {
            dispatcher.call(description, message, () -> {
                if (tagFilter.test(message.userTag())) {
                    listener.accept(interaction);
                }
            });
        }
    }
}
