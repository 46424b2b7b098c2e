package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.ieee1516e.internal.portico.PorticoOwnershipMessage.Kind;

/** Gathers the steps of single attributes, so that those of one object go into one message or callback. */
final class PorticoSteps {
    /** The round is the number of messages that the attribute has had before, so that each attribute's messages keep their order. */
    private record Sending(int round, int object, Kind kind, int target) {}

    private final Map<Sending, List<Integer>> messages = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> rounds = new HashMap<>();
    private final Map<Integer, List<Integer>> acquired = new LinkedHashMap<>();
    private final Map<Integer, List<Integer>> releaseRequested = new LinkedHashMap<>();

    private final Map<Integer, List<Integer>> cancelled = new LinkedHashMap<>();

    PorticoAttribute.Actions of(int object, int attribute) {
        return new PorticoAttribute.Actions() {
            @Override
            public void send(Kind kind, int target) {
                int round = rounds.merge(List.of(object, attribute), 1, Integer::sum);
                add(messages, new Sending(round, object, kind, target), attribute);
            }

            @Override
            public void tellAcquired() {
                add(acquired, object, attribute);
            }

            @Override
            public void tellReleaseRequested() {
                add(releaseRequested, object, attribute);
            }

            @Override
            public void tellCancelled() {
                add(cancelled, object, attribute);
            }
        };
    }

    private static <K> void add(Map<K, List<Integer>> groups, K key, int attribute) {
        groups.computeIfAbsent(key, first -> new ArrayList<>()).add(attribute);
    }

    void take(PorticoOwnershipWire wire, RTIambassador rti, NullFederateAmbassador callbacks) throws RTIexception {
        messages.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparingInt(Sending::round)))
                .forEach(each -> wire.send(new PorticoOwnershipMessage(
                        each.getKey().kind(),
                        wire.self(),
                        each.getKey().target(),
                        each.getKey().object(),
                        each.getValue())));
        for (Map.Entry<Integer, List<Integer>> each : acquired.entrySet()) {
            callbacks.attributeOwnershipAcquisitionNotification(
                    wire.handle(ObjectInstanceHandle.class, each.getKey()),
                    handles(wire, rti, each.getValue()),
                    new byte[0]);
        }
        for (Map.Entry<Integer, List<Integer>> each : cancelled.entrySet()) {
            callbacks.confirmAttributeOwnershipAcquisitionCancellation(
                    wire.handle(ObjectInstanceHandle.class, each.getKey()), handles(wire, rti, each.getValue()));
        }
        for (Map.Entry<Integer, List<Integer>> each : releaseRequested.entrySet()) {
            callbacks.requestAttributeOwnershipRelease(
                    wire.handle(ObjectInstanceHandle.class, each.getKey()),
                    handles(wire, rti, each.getValue()),
                    new byte[0]);
        }
    }

    private static AttributeHandleSet handles(PorticoOwnershipWire wire, RTIambassador rti, List<Integer> numbers)
            throws RTIexception {
        AttributeHandleSet handles = rti.getAttributeHandleSetFactory().create();
        numbers.forEach(number -> handles.add(wire.handle(AttributeHandle.class, number)));
        return handles;
    }
}
