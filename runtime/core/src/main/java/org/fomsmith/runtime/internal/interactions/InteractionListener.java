package org.fomsmith.runtime.internal.interactions;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.value.Bytes;

/** One subscription to an interaction class and its subclasses. */
public final class InteractionListener {
    private final InteractionClass<?> interactionClass;
    private final Optional<RegionState> region;
    private final Consumer<Interaction> listener;
    private final String description;
    private final boolean defined;
    private Predicate<? super Bytes> tagFilter = tag -> true;
    private boolean closed;

    <T extends Interaction> InteractionListener(
            InteractionClass<T> interactionClass,
            Optional<RegionState> region,
            Consumer<? super T> listener,
            boolean defined) {
        this.interactionClass = interactionClass;
        this.region = region;
        this.listener = interaction -> listener.accept(interactionClass.type().cast(interaction));
        this.description = "A listener for " + interactionClass;
        this.defined = defined;
    }

    InteractionClass<?> interactionClass() {
        return interactionClass;
    }

    Optional<RegionState> region() {
        return region;
    }

    public boolean isDefined() {
        return defined;
    }

    public void filterByTag(Predicate<? super Bytes> filter) {
        tagFilter = filter;
    }

    void close() {
        closed = true;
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
