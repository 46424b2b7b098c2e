package org.fomsmith.modules.status;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.modules.status.internal.Farewells;
import org.fomsmith.modules.status.internal.Query;
import org.fomsmith.modules.status.internal.Watcher;
import org.fomsmith.runtime.Ambassador;

/** A live, read-only page on one federate, served on loopback. {@code /status.json} has the same data. */
public final class StatusPage implements AutoCloseable {
    private static final int THREADS = 4;
    private static final Pattern FILE =
            Pattern.compile("/((?:three/)?[a-z]+(?:\\.[a-z]+)*\\.(html|js|css)|three/LICENSE)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    /** Another name that leads here could be a foreign site's, whose scripts must not read this page. */
    private static final Pattern LOOPBACK =
            Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

    private final HttpServer server;
    private final ExecutorService handlers = Executors.newFixedThreadPool(THREADS, Watcher::daemon);
    private final Farewells farewells = new Farewells();
    private final Watcher watcher;

    private StatusPage(Ambassador ambassador, HttpServer server) {
        this.server = server;
        this.watcher = new Watcher(ambassador, farewells::sayGoodbye);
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
        farewells.sayGoodbye();
        server.stop(0);
        handlers.shutdownNow();
        watcher.close();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = String.valueOf(exchange.getRequestURI().getPath());
        if (!isForLoopback(exchange)) {
            reply(exchange, 403, "text/plain", "Open this page as " + uri());
        } else if (!exchange.getRequestMethod().equals("GET")) {
            exchange.getResponseHeaders().set("Allow", "GET");
            exchange.sendResponseHeaders(405, -1);
            exchange.close();
        } else if (path.equals("/status.json")) {
            reply(exchange, 200, "application/json", watcher.json(Query.of(exchange.getRequestURI())));
        } else if (path.equals("/closed")) {
            farewells.hold(exchange);
        } else {
            serveFile(exchange, FILE.matcher(path.equals("/") ? "/index.html" : path));
        }
    }

    /** A request may name its host in its first line too. */
    private static boolean isForLoopback(HttpExchange exchange) {
        List<String> hosts = exchange.getRequestHeaders().getOrDefault("Host", List.of());
        return !hosts.isEmpty()
                && Stream.concat(
                                hosts.stream(),
                                Stream.ofNullable(exchange.getRequestURI().getRawAuthority()))
                        .allMatch(LOOPBACK.asMatchPredicate());
    }

    private static void serveFile(HttpExchange exchange, Matcher file) throws IOException {
        try (InputStream in = file.matches() ? StatusPage.class.getResourceAsStream(file.group(1)) : null) {
            if (in == null) {
                reply(exchange, 404, "text/plain", "There is only / and /status.json");
            } else {
                reply(
                        exchange,
                        200,
                        TYPES.getOrDefault(String.valueOf(file.group(2)), "text/plain"),
                        new String(in.readAllBytes(), UTF_8));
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
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
