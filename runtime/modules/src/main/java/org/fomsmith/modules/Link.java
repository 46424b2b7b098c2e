package org.fomsmith.modules;

import org.fomsmith.modules.internal.Delays;

/**
 * Passes messages on with a delay, within one federate. Its inputs are the seconds of {@code transmitDelay}, {@code travelDelay} and {@code
 * processDelay}, and the {@code senderClock} and {@code receiverClock}. Its target is {@code delivered}.
 *
 * @param <M> the type of the messages
 */
public class Link<M> extends SimModule {
    /** A link for one type of message. */
    @SuppressWarnings("this-escape") // Declaring connectors only fills this module's tables.
    public Link(Class<M> type) {
        Input<Double> transmitDelay = input("transmitDelay", Double.class, 0.0);
        Input<Double> travelDelay = input("travelDelay", Double.class, 0.0);
        Input<Double> processDelay = input("processDelay", Double.class, 0.0);
        Input<LocalClock> senderClock = input("senderClock", LocalClock.class, LocalClock.EXACT);
        Input<LocalClock> receiverClock = input("receiverClock", LocalClock.class, LocalClock.EXACT);
        Target<M, Void> delivered = target("delivered", type);
        handle(type, message -> {
            double transmitted = Delays.after(time(), transmitDelay.get(), transmitDelay);
            double received = Delays.after(transmitted, travelDelay.get(), travelDelay);
            double processed = Delays.after(received, processDelay.get(), processDelay);
            Transit transit = new Transit(
                    senderClock.get().at(time()),
                    senderClock.get().at(transmitted),
                    receiverClock.get().at(received),
                    receiverClock.get().at(processed));
            if (processed > time()) {
                at(processed, () -> delivered.send(message, transit));
            } else {
                delivered.send(message, transit);
            }
        });
    }
}
