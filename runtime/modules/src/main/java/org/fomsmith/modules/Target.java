package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a module sends messages. The set-up points it at any number of modules, which handle each message before the call returns.
 *
 * @param <M> the type of the message
 * @param <R> the type of the reply, or {@code Void}
 */
public final class Target<M, R> extends Connector {
    private final Class<R> replyType;
    private List<SimModule> receivers = List.of();

    Target(SimModule module, String name, Class<M> type, Class<R> replyType) {
        super(module, name, type);
        this.replyType = replyType;
    }

    /** Sends a message to each receiver, in the set-up's order, and gives their replies. One that throws is reported, and gives none. */
    public List<R> send(M message) {
        return deliver(message, Optional.empty());
    }

    /** As {@link #send(Object)}, for a message that has come over a link. Its handlers can ask for the times. */
    public List<R> send(M message, Transit transit) {
        return deliver(message, Optional.of(transit));
    }

    private List<R> deliver(M message, Optional<Transit> transit) {
        requireNonNull(message, name());
        List<R> replies = new ArrayList<>();
        for (SimModule receiver : receivers) {
            receiver.receive(message, replyType, transit, reply -> {
                if (replyType.isInstance(reply)) {
                    replies.add(replyType.cast(reply));
                }
            });
        }
        return replies;
    }

    Class<R> replyType() {
        return replyType;
    }

    void pointAt(List<SimModule> modules) {
        receivers = modules;
    }
}
