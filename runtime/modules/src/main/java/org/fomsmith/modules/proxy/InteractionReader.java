package org.fomsmith.modules.proxy;

import java.util.Optional;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.LocalClock;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Target;
import org.fomsmith.modules.Transit;
import org.fomsmith.modules.internal.Delays;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.jspecify.annotations.Nullable;

/**
 * Sends each interaction that arrives to its target {@code received}, and shows it at its output {@code last}. With a {@code processDelay} it
 * waits so many seconds first. What has come over a link carries its {@link Transit}, with this end's times by the input {@code clock}.
 *
 * @param <T> the class of the interactions
 */
public class InteractionReader<T extends Interaction> extends SimModule {
    private final InteractionClass<T> interactionClass;
    private final Output<T> last;
    private final Target<T, Void> received;
    private final Input<Double> processDelay;
    private final Input<LocalClock> clock;
    private @Nullable ListenerRegistration subscription;

    /** A reader that subscribes to a class when it starts. */
    @SuppressWarnings("this-escape") // Declaring connectors only fills this module's tables.
    public InteractionReader(InteractionClass<T> interactionClass) {
        this.interactionClass = interactionClass;
        this.last = output("last", interactionClass.type());
        this.received = target("received", interactionClass.type());
        this.processDelay = input("processDelay", Double.class, 0.0);
        this.clock = input("clock", LocalClock.class, LocalClock.EXACT);
    }

    /** The output {@code last}. Of several interactions between two steps it shows only the last: the target gets them all. */
    public final Output<T> output() {
        return last;
    }

    @Override
    protected final void start() {
        subscription = ambassador().subscribe(interactionClass, this::arrive);
    }

    private void arrive(T interaction) {
        double arrival = ambassador().time();
        double processed = Delays.after(arrival, processDelay.get(), processDelay);
        Optional<Transit> transit = LinkTag.in(ambassador().currentMessage().tag())
                .map(sent -> new Transit(
                        sent.generated(),
                        sent.transmitted(),
                        clock.get().at(arrival),
                        clock.get().at(processed)));
        Runnable process = () -> {
            last.set(interaction);
            transit.ifPresentOrElse(times -> received.send(interaction, times), () -> received.send(interaction));
        };
        if (processed > arrival) {
            at(processed, process);
        } else {
            process.run();
            propagate();
        }
    }

    @Override
    protected final void stop() {
        if (subscription != null) {
            subscription.close();
        }
    }
}
