package org.fomsmith.modules.proxy;

import org.fomsmith.modules.Input;
import org.fomsmith.modules.LocalClock;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.internal.Delays;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.jspecify.annotations.Nullable;

/**
 * Sends the interactions that it gets as messages, and each new value of its optional input {@code send}. With a {@code transmitDelay}, a {@code
 * travelDelay} or a {@code clock} it is the sending end of a link.
 *
 * @param <T> the class of the interactions
 */
public class InteractionWriter<T extends Interaction> extends SimModule {
    private final InteractionClass<T> interactionClass;
    private final Input<T> send;
    private final Input<Double> transmitDelay;
    private final Input<Double> travelDelay;
    private final Input<LocalClock> clock;
    private @Nullable InteractionPublication<T> publication;

    /** A writer that publishes a class when it starts. */
    @SuppressWarnings("this-escape") // Declaring connectors only fills this module's tables.
    public InteractionWriter(InteractionClass<T> interactionClass) {
        this.interactionClass = interactionClass;
        this.send = optionalInput("send", interactionClass.type());
        this.transmitDelay = input("transmitDelay", Double.class, 0.0);
        this.travelDelay = input("travelDelay", Double.class, 0.0);
        this.clock = optionalInput("clock", LocalClock.class);
        handle(interactionClass.type(), this::transmit);
        updateOnlyOnChange();
    }

    /** The input {@code send}. */
    public final Input<T> input() {
        return send;
    }

    @Override
    protected final void update(double dt) {
        if (send.hasChanged()) {
            send.find().ifPresent(this::transmit);
        }
    }

    @Override
    protected final void start() {
        publication();
    }

    /** Another module may send a message as it starts, before this one has. */
    private InteractionPublication<T> publication() {
        publication = publication == null ? ambassador().publish(interactionClass) : publication;
        return publication;
    }

    private void transmit(T interaction) {
        double transmitted = Delays.after(time(), transmitDelay.get(), transmitDelay);
        double arrival = Delays.after(transmitted, travelDelay.get(), travelDelay);
        if (arrival > time() || clock.find().isPresent()) {
            LocalClock local = clock.find().orElse(LocalClock.EXACT);
            publication().sendAt(arrival, interaction, new LinkTag(local.at(time()), local.at(transmitted)).toBytes());
        } else {
            publication().send(interaction);
        }
    }

    @Override
    protected final void stop() {
        if (publication != null) {
            publication.close();
        }
    }
}
