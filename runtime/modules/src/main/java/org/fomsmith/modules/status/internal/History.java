package org.fomsmith.modules.status.internal;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.fomsmith.runtime.internal.status.Status;
import org.jspecify.annotations.Nullable;

/** What only a series of looks can tell: who has come and gone, and how much is sent in a second. */
final class History {
    private static final int MOST_EVENTS = 200;
    private static final Duration RATE_WINDOW = Duration.ofSeconds(2);

    record Event(String at, double time, String federate, String event) {}

    /** Each per second of wall time. */
    record Rates(double sent, double sentBytes, double received, double receivedBytes) {
        static final Rates NONE = new Rates(0, 0, 0, 0);
    }

    private record Look(Instant at, Map<String, Status.Traffic> traffic) {}

    /** The latest first. */
    private final Deque<Event> events = new ArrayDeque<>();

    private final Deque<Look> looks = new ArrayDeque<>();
    private @Nullable Status last;

    void note(Status status, Instant now) {
        List<String> before = last == null ? List.of() : last.peers();
        BiConsumer<String, String> log = (federate, event) -> events.push(new Event(
                now.truncatedTo(ChronoUnit.SECONDS).toString(), status.clock().time(), federate, event));
        status.peers().stream()
                .filter(peer -> !before.contains(peer))
                .forEach(peer -> log.accept(peer, last == null ? "was there" : "joined"));
        if (status.connected()) {
            before.stream().filter(peer -> !status.peers().contains(peer)).forEach(peer -> log.accept(peer, "left"));
        } else if (last == null || last.connected()) {
            log.accept(status.federate(), "lost its connection");
        }
        while (events.size() > MOST_EVENTS) {
            events.removeLast();
        }
        last = status;

        looks.addLast(new Look(
                now,
                status.classes().stream().collect(Collectors.toMap(Status.Declared::name, Status.Declared::traffic))));
        while (looks.size() > 2 && looks.getFirst().at().isBefore(now.minus(RATE_WINDOW))) {
            looks.removeFirst();
        }
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    Rates ratesOf(String className) {
        Status.Traffic none = new Status.Traffic(0, 0, 0, 0);
        Status.Traffic from = looks.getFirst().traffic().getOrDefault(className, none);
        Status.Traffic to = looks.getLast().traffic().getOrDefault(className, none);
        double seconds = Math.max(
                        1,
                        Duration.between(looks.getFirst().at(), looks.getLast().at())
                                .toMillis())
                / 1000.0;
        return new Rates(
                (to.sent() - from.sent()) / seconds,
                (to.sentBytes() - from.sentBytes()) / seconds,
                (to.received() - from.received()) / seconds,
                (to.receivedBytes() - from.receivedBytes()) / seconds);
    }
}
