package org.fomsmith.recording.internal.audit;

import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.recording.internal.event.Event;

/** Checks that objects get values, and answer requests. An answer may be late, so each is judged as it goes or as the audit ends. */
final class AnswerChecks {
    /** The onlooker has asked within this time, and left a second for the answer. */
    static final long PATIENCE = Duration.ofSeconds(3).toNanos();

    /** A request that has not been answered whole. */
    private record Open(Event request, BitSet lacking) {}

    private final Findings findings;
    private final Map<Long, Event> withoutValues = new LinkedHashMap<>();
    private final Map<Long, Open> requests = new LinkedHashMap<>();
    private final Map<Long, String> owners = new HashMap<>();

    AnswerChecks(Findings findings) {
        this.findings = findings;
    }

    void check(Event event) {
        long id = event.instance().id();
        switch (event.kind()) {
            case DISCOVER -> {
                if (!event.type().members().isEmpty()) {
                    withoutValues.put(id, event);
                }
            }
            case REQUEST ->
                requests.computeIfAbsent(id, first -> new Open(event.withSender(owners.get(id)), event.members()));
            case UPDATE -> answered(id, event);
            default -> {
                judge(id, event.arrival());
                owners.remove(id);
            }
        }
    }

    private void answered(long id, Event update) {
        withoutValues.remove(id);
        owners.compute(id, (key, before) -> update.sender());
        requests.computeIfPresent(id, (key, open) -> {
            open.lacking().andNot(update.members());
            return open.lacking().isEmpty() ? null : open;
        });
    }

    /** The audit has ended, at some nanoseconds. */
    void finish(long end) {
        Stream.concat(withoutValues.keySet().stream(), requests.keySet().stream())
                .toList()
                .forEach(id -> judge(id, end));
    }

    private void judge(long id, long end) {
        Event discovery = withoutValues.remove(id);
        if (discovery != null && end - discovery.arrival() >= PATIENCE) {
            findings.add(
                    Check.NO_VALUES,
                    discovery,
                    "",
                    "",
                    () -> "it was discovered, and had no value " + secondsFrom(discovery, end) + " later");
        }
        Open open = requests.remove(id);
        if (open != null && end - open.request().arrival() >= PATIENCE) {
            Event request = open.request();
            String names = open.lacking().stream()
                    .mapToObj(index -> request.type().members().get(index).name())
                    .collect(Collectors.joining(", "));
            findings.add(
                    Check.IGNORED_REQUEST,
                    request,
                    open.lacking().cardinality() == 1 ? names : "",
                    "",
                    () -> "it was asked for " + names + ", which it had sent before, and had not answered "
                            + secondsFrom(request, end) + " later");
        }
    }

    private static String secondsFrom(Event event, long end) {
        return String.format(Locale.ROOT, "%.1f s", (end - event.arrival()) / 1e9);
    }
}
