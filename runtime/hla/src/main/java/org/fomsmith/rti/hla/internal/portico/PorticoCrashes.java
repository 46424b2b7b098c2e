package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;
import static org.fomsmith.rti.hla.internal.portico.Reflection.read;
import static org.fomsmith.rti.hla.internal.portico.Reflection.write;

import java.lang.reflect.Method;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Makes Portico notice every peer that drops off its network channel. By itself it notices only those that joined later or coordinate,
 * and only if it has suspected them first. It would wait for ever for the time of any other.
 */
final class PorticoCrashes {
    private PorticoCrashes() {}

    static void watch(Object connection) {
        Object federation = read(connection, "joinedFederation");
        Object channel = read(federation, "channel");
        Object listener = read(channel, "jlistener");
        Map<Object, Object> identities = new ConcurrentHashMap<>((Map<?, ?>) read(listener, "allSeenMembers"));
        learn(
                List.copyOf((List<?>) call(call(read(channel, "jchannel"), "getView"), "getMembers")),
                ((Map<?, ?>) read(call(federation, "getManifest"), "members"))
                        .entrySet().stream()
                                .sorted(Comparator.comparing(handle -> (Integer) handle.getValue()))
                                .map(Map.Entry::getKey)
                                .toList(),
                identities);
        write(listener, "allSeenMembers", identities);
        write(listener, "suspected", new AllFederates(federation, identities));
    }

    /** Both lists are in the order of arrival. They are paired only if that agrees with all that is known. */
    private static void learn(List<?> addresses, List<?> members, Map<Object, Object> identities) {
        if (addresses.size() == members.size()
                && IntStream.range(0, members.size())
                        .allMatch(i ->
                                members.get(i).equals(identities.getOrDefault(addresses.get(i), members.get(i))))) {
            IntStream.range(0, members.size()).forEach(i -> identities.put(addresses.get(i), members.get(i)));
        }
    }

    /** Stands in for Portico's suspects, of which it resigns each that a new view of the channel lacks. */
    private static final class AllFederates extends AbstractSet<Object> {
        private final Object federation;
        private final Map<Object, Object> identities;

        AllFederates(Object federation, Map<Object, Object> identities) {
            this.federation = federation;
            this.identities = identities;
        }

        private List<Object> addresses() {
            Object manifest = call(federation, "getManifest");
            Method isJoined = method(manifest, "isJoinedFederate", 1);
            return identities.entrySet().stream()
                    .filter(each -> (Boolean) requireNonNull(invoke(isJoined, manifest, each.getValue())))
                    .map(Map.Entry::getKey)
                    .toList();
        }

        @Override
        public Iterator<Object> iterator() {
            return addresses().iterator();
        }

        @Override
        public int size() {
            return addresses().size();
        }

        @Override
        public boolean add(Object suspect) {
            return false;
        }
    }
}
