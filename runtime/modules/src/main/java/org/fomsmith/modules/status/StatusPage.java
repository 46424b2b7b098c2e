package org.fomsmith.modules.status;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.fomsmith.runtime.Ambassador;

/** A live, read-only page on one federate, served on loopback. {@code /status.json} has the same data. */
public final class StatusPage implements AutoCloseable {
    private static final int THREADS = 4;
    private static final Map<String, String> FILES =
            Map.of("/", "index.html", "/page.js", "page.js", "/page.css", "page.css");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    /** Another name that leads here could be a foreign site's, whose scripts must not read this page. */
    private static final Pattern LOOPBACK = Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private final HttpServer server;
    private final ExecutorService handlers = Executors.newFixedThreadPool(THREADS, Watcher::daemon);
    private final Watcher watcher;

    private StatusPage(Ambassador ambassador, HttpServer server) {
        this.server = server;
        this.watcher = new Watcher(ambassador);
        server.createContext("/", this::answer);
        server.setExecutor(handlers);
        server.start();
    }

    /**
     * Serves the page until it is closed. Any thread may call this.
     *
     * @param port the port on 127.0.0.1, or 0 for any that is free
     * @throws UncheckedIOException if the port is taken
     */
    public static StatusPage serve(Ambassador ambassador, int port) {
        try {
            return new StatusPage(
                    ambassador,
                    HttpServer.create(
                            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot serve the status page on port " + port + ": " + e.getMessage(), e);
        }
    }

    /** The address to open in a browser. */
    public URI uri() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    /** Stops serving, and frees the port. */
    @Override
    public void close() {
        server.stop(0);
        handlers.shutdownNow();
        watcher.close();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String file = FILES.get(path);
            if (!LOOPBACK.matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Host")))
                    .matches()) {
                reply(exchange, 403, "text/plain", "Open this page as " + uri());
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(405, -1);
            } else if (path.equals("/status.json")) {
                reply(exchange, 200, "application/json", watcher.json());
            } else if (file != null) {
                reply(exchange, 200, requireNonNull(TYPES.get(file.substring(file.indexOf('.') + 1))), resource(file));
            } else {
                reply(exchange, 404, "text/plain", "There is only / and /status.json");
            }
        }
    }

    private static void reply(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.getResponseHeaders()
                .set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(StatusPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
