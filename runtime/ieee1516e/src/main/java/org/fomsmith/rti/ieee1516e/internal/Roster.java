package org.fomsmith.rti.ieee1516e.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The federation's members and their times, from the RTI's management objects. It subscribes to them when it is first asked. */
final class Roster {
    private static final String FEDERATE = "HLAobjectRoot.HLAmanager.HLAfederate";
    private static final Duration TIME_REFRESH = Duration.ofMillis(20);
    private static final Duration NAME_REFRESH = Duration.ofMillis(250);

    /** A member that has not answered for so long is taken not to regulate. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** One federate, as far as it has been reported. */
    static final class Member {
        final String instanceName;
        private final long discovered = System.nanoTime();
        private @Nullable String name;
        private long time = TimePort.UNKNOWN;
        private long firstBound = TimePort.UNKNOWN;
        private long requested;
        private long lookahead;
        private boolean regulating = true;
        private boolean answered;

        private Member(String instanceName, @Nullable String name) {
            this.instanceName = instanceName;
            this.name = name;
        }

        long time() {
            return time;
        }

        /** Its bound when it first answered. */
        long firstBound() {
            return firstBound;
        }

        long bound() {
            if (time == TimePort.UNKNOWN) {
                return time;
            }
            return regulating && lookahead > 0 ? Math.max(time, requested) + lookahead : TimePort.NONE;
        }
    }

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Map<AttributeHandle, BiConsumer<Member, ByteBuffer>> readers = new HashMap<>();
    final Map<ObjectInstanceHandle, Member> members = new LinkedHashMap<>();

    /** Null until it is first asked. */
    private @Nullable ObjectClassHandle federateClass;

    private long lastRefresh;

    Roster(Vendor vendor, Knowledge known) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
    }

    List<Peer> peers() throws RTIexception {
        if (federateClass == null || others().anyMatch(member -> member.name == null)) {
            refresh(NAME_REFRESH);
        }
        return others().flatMap(member -> Stream.ofNullable(member.name)
                        .map(name -> new Peer(name, member.answered ? member.bound() : TimePort.UNKNOWN)))
                .toList();
    }

    void ask() throws RTIexception {
        members.values().forEach(member -> member.answered = false);
        refresh(Duration.ZERO);
    }

    long leastOfRegulators(ToLongFunction<Member> time) throws RTIexception {
        refresh(TIME_REFRESH);
        if (members.isEmpty()) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "This RTI has no GALT, and its management objects are off, so the federation's time cannot be found. Turn them on.",
                    null);
        }
        if (others().anyMatch(member ->
                member.time == TimePort.UNKNOWN && System.nanoTime() - member.discovered < PATIENCE.toNanos())) {
            return TimePort.UNKNOWN;
        }
        return others().filter(member -> member.bound() >= 0)
                .mapToLong(time)
                .filter(each -> each >= 0)
                .min()
                .orElse(TimePort.NONE);
    }

    private Stream<Member> others() {
        return members.values().stream()
                .filter(member -> !known.membership().federateName().equals(member.name));
    }

    private void refresh(Duration interval) throws RTIexception {
        boolean first = federateClass == null;
        ObjectClassHandle type = federateClass != null ? federateClass : start();
        if (first || System.nanoTime() - lastRefresh >= interval.toNanos()) {
            lastRefresh = System.nanoTime();

            rti.requestAttributeValueUpdate(type, attributes(), new byte[0]);
        }
    }

    private ObjectClassHandle start() throws RTIexception {
        ObjectClassHandle type = rti.getObjectClassHandle(FEDERATE);
        if (vendor.hasStandardManagementObjects()) {
            readers.put(
                    rti.getAttributeHandle(type, "HLAfederateName"),
                    (member, value) ->
                            member.name = UTF_16BE.decode(value.position(4)).toString());
            readers.put(
                    rti.getAttributeHandle(type, "HLAtimeRegulating"),
                    (member, value) -> member.regulating = value.getInt() != 0);
        } else {
            readers.put(
                    rti.getAttributeHandle(type, "HLAtimeAdvancingTime"),
                    (member, value) -> member.requested = timeIn(value));
        }
        readers.put(rti.getAttributeHandle(type, "HLAlogicalTime"), (member, value) -> member.time = timeIn(value));
        readers.put(rti.getAttributeHandle(type, "HLAlookahead"), (member, value) -> member.lookahead = timeIn(value));
        federateClass = type;
        known.objects.values().forEach(object -> discover(object.handle, object.type.handle, object.name()));
        subscribe();
        vendor.evoke(() -> false);
        return type;
    }

    /** Keeps its subscription beside the user's own to that class, which on Portico would be replaced and has all attributes. */
    void subscribe() throws RTIexception {
        if (federateClass != null) {
            ClassHandles<ObjectClassHandle, AttributeHandle> users = known.objectClasses.find(federateClass);
            if (vendor.declarationsAdd() || users == null || users.subscribed == null) {
                rti.subscribeObjectClassAttributes(federateClass, attributes());
            }
        }
    }

    boolean watches(ObjectClassHandle type) {
        return type.equals(federateClass);
    }

    void discover(ObjectInstanceHandle object, ObjectClassHandle type, String instanceName) {
        if (watches(type)) {
            members.putIfAbsent(object, new Member(instanceName, vendor.federateNameIn(instanceName)));
        }
    }

    void reflect(ObjectInstanceHandle object, Map<AttributeHandle, byte[]> values) {
        Member member = members.isEmpty() ? null : members.get(object);
        if (member != null) {

            readers.forEach((attribute, reader) -> {
                byte[] value = values.get(attribute);
                if (value != null && value.length >= Integer.BYTES) {
                    reader.accept(member, ByteBuffer.wrap(value));
                }
            });
            member.answered = true;

            member.firstBound = member.firstBound == TimePort.UNKNOWN ? member.bound() : member.firstBound;
        }
    }

    /** The standard encoding, with or without a count before it. A federate without a lookahead has an empty one. */
    private long timeIn(ByteBuffer value) {
        return value.limit() < Long.BYTES ? 0 : known.decodeTime(value.getLong(value.limit() - Long.BYTES));
    }

    private AttributeHandleSet attributes() throws RTIexception {
        AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
        attributes.addAll(readers.keySet());
        return attributes;
    }
}
