package org.fomsmith.rti.ieee1516e.internal.portico;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.ieee1516e.internal.portico.PorticoAttribute.News;
import org.fomsmith.rti.ieee1516e.internal.portico.PorticoOwnershipMessage.Kind;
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

    void take(PorticoOwnershipWire wire, RTIambassador rti, FederateAmbassador callbacks) throws RTIexception {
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
            ObjectInstanceHandle object = wire.handle(ObjectInstanceHandle.class, each.object());
            AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
            requireNonNull(tellings.get(each))
                    .forEach(number -> attributes.add(wire.handle(AttributeHandle.class, number)));
            byte[] tag = each.tag().toArray();
            switch (each.news()) {
                case ACQUIRED -> callbacks.attributeOwnershipAcquisitionNotification(object, attributes, tag);
                case CANCELLED -> callbacks.confirmAttributeOwnershipAcquisitionCancellation(object, attributes);
                case UNAVAILABLE -> callbacks.attributeOwnershipUnavailable(object, attributes);
                case RELEASE_REQUESTED -> callbacks.requestAttributeOwnershipRelease(object, attributes, tag);
                case TAKER_FOUND -> callbacks.requestDivestitureConfirmation(object, attributes);
                case OFFERED -> callbacks.requestAttributeOwnershipAssumption(object, attributes, tag);
            }
        }
    }
}
