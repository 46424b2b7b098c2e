package org.fomsmith.modules.status.internal;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** Holds requests until the federate or its page closes, so that a browser can tell that from a process that has died. */
public final class Farewells {
    /** A browser has six connections for all its tabs. */
    private static final int MOST_HELD = 3;

    private static final int NO_CONTENT = 204;
    private static final int ACCEPTED = 202;

    private final Queue<HttpExchange> held = new ArrayDeque<>();
    private boolean closed;

    /** The oldest makes room, and is told to ask again. */
    public synchronized void hold(HttpExchange exchange) {
        held.add(exchange);
        if (closed) {
            sayGoodbye();
        } else if (held.size() > MOST_HELD) {
            answer(held.remove(), ACCEPTED);
        }
    }

    public synchronized void sayGoodbye() {
        closed = true;
        while (!held.isEmpty()) {
            answer(held.remove(), NO_CONTENT);
        }
    }

    private static void answer(HttpExchange exchange, int status) {
        try (exchange) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(status, -1);
        } catch (IOException gone) {
            // Its tab has been closed.
        }
    }
}
