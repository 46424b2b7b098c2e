package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;
import org.fomsmith.runtime.internal.interactions.InteractionListener;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.value.Bytes;

/** A listener for the interactions of a class and its subclasses. */
public final class InteractionSubscription implements ListenerRegistration {
    private final InteractionReceiver receiver;
    private final InteractionListener listener;

    InteractionSubscription(InteractionReceiver receiver, InteractionListener listener) {
        this.receiver = receiver;
        this.listener = listener;
    }

    /**
     * Passes on only the interactions whose {@link Message#tag()} the filter accepts. It replaces any earlier filter.
     *
     * @return this subscription
     */
    public InteractionSubscription filterByTag(Predicate<? super Bytes> filter) {
        listener.filterByTag(requireNonNull(filter, "filter"));
        return this;
    }

    /** Whether the running federation has the class. Only {@link Ambassador#subscribeIfDefined} can make this false. */
    public boolean isDefined() {
        return listener.isDefined();
    }

    @Override
    public void close() {
        receiver.close(listener);
    }
}
