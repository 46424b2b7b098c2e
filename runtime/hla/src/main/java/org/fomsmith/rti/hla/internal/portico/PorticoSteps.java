package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.portico.PorticoAttribute.News;
import org.fomsmith.rti.hla.internal.portico.PorticoOwnershipMessage.Kind;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.value.Bytes;

/** Gathers the steps of single attributes, so that those of one object go into one message or callback. */
final class PorticoSteps {
    /** The round is the number of messages that the attribute has had before, so that each attribute's messages keep their order. */
    private record Sending(int round, int object, Kind kind, int target, Bytes tag) {}

    private record Telling(News news, int object, Bytes tag) {}

    private final Map<Sending, List<Integer>> messages = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> rounds = new HashMap<>();
    private final Map<Telling, List<Integer>> tellings = new LinkedHashMap<>();

    PorticoAttribute.Actions of(int object, int attribute) {
        return new PorticoAttribute.Actions() {
            @Override
            public void send(Kind kind, int target, Bytes tag) {
                int round = rounds.merge(List.of(object, attribute), 1, Integer::sum);
                add(messages, new Sending(round, object, kind, target, tag), attribute);
            }

            @Override
            public void tell(News news, Bytes tag) {
                add(tellings, new Telling(news, object, tag), attribute);
            }
        };
    }

    private static <K> void add(Map<K, List<Integer>> groups, K key, int attribute) {
        groups.computeIfAbsent(key, first -> new ArrayList<>()).add(attribute);
    }

    void take(PorticoOwnershipWire wire, Api api, Callbacks.Notices callbacks) {
        for (Sending each : messages.keySet().stream()
                .sorted(Comparator.comparingInt(Sending::round))
                .toList()) {
            wire.send(new PorticoOwnershipMessage(
                    each.kind(),
                    wire.self(),
                    each.target(),
                    each.object(),
                    requireNonNull(messages.get(each)),
                    each.tag()));
        }
        for (Telling each : tellings.keySet().stream()
                .sorted(Comparator.comparing(Telling::news))
                .toList()) {
            Set<Object> attributes = requireNonNull(tellings.get(each)).stream()
                    .map(number -> Reflection.handle(api, number))
                    .collect(Collectors.toSet());
            callbacks.notice(
                    kindOf(each.news()),
                    Reflection.handle(api, each.object()),
                    attributes,
                    each.tag().toArray());
        }
    }

    private static Callback.Notice.Kind kindOf(News news) {
        return switch (news) {
            case ACQUIRED -> Callback.Notice.Kind.ACQUIRED;
            case CANCELLED -> Callback.Notice.Kind.CANCELLED;
            case UNAVAILABLE -> Callback.Notice.Kind.DENIED;
            case RELEASE_REQUESTED -> Callback.Notice.Kind.RELEASE_REQUESTED;
            case TAKER_FOUND -> Callback.Notice.Kind.TAKER_FOUND;
            case OFFERED -> Callback.Notice.Kind.OFFERED;
        };
    }
}
