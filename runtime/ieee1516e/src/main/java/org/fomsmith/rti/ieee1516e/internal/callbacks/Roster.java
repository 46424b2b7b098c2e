package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.NameNotFound;
import hla.rti1516e.exceptions.RTIexception;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** The federation's members and their times, from the RTI's management objects. It subscribes to them when it is first asked. */
public final class Roster {
    private static final String FEDERATE = "HLAobjectRoot.HLAmanager.HLAfederate";
    private static final Duration TIME_REFRESH = Duration.ofMillis(20);
    private static final Duration NAME_REFRESH = Duration.ofMillis(250);

    /** A member that has not answered for so long is taken not to regulate. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final RTIambassador rti;
    private final Evoking evoking;
    private final ManagementFormat format;
    private final HandleRegistry handles;
    private final LogicalTimes times;
    private final SaveNews saves;
    private final Map<AttributeHandle, String> attributeNames = new HashMap<>();
    private final Map<ObjectInstanceHandle, ManagedFederate> members = new LinkedHashMap<>();
    private String ownName = "";

    /** Null until it is first asked, and where the RTI lacks the class. */
    private @Nullable ObjectClassHandle federateClass;

    private boolean started;
    private long startedAt;
    private long lastRefresh;

    public Roster(
            RTIambassador rti,
            Evoking evoking,
            ManagementFormat format,
            HandleRegistry handles,
            LogicalTimes times,
            SaveNews saves) {
        this.saves = saves;
        this.rti = rti;
        this.evoking = evoking;
        this.format = format;
        this.handles = handles;
        this.times = times;
    }

    public void joinAs(Membership membership) {
        ownName = membership.federateName();
    }

    /** Whether the RTI has shown that it has management objects. There is always one for this federate itself. */
    public boolean hasMembers() {
        return !members.isEmpty();
    }

    /** Whether the first management object may still come, if it takes at most so long. */
    public boolean isAwaited(Duration patience) throws RTIexception {
        if (!started) {
            refresh(Duration.ZERO);
        }
        return federateClass != null && members.isEmpty() && System.nanoTime() - startedAt < patience.toNanos();
    }

    public List<Peer> peers() throws RTIexception {
        if (!started || others().anyMatch(member -> member.name() == null)) {
            refresh(NAME_REFRESH);
        }
        return others().flatMap(member -> member.asPeer().stream()).toList();
    }

    public List<String> regulators() throws RTIexception {
        refresh(TIME_REFRESH);
        return others().filter(ManagedFederate::isReportedToRegulate)
                .flatMap(member -> Stream.ofNullable(member.name()))
                .toList();
    }

    public void ask() throws RTIexception {
        members.values().forEach(ManagedFederate::noteAsked);
        refresh(Duration.ZERO);
    }

    /** It is {@link TimePort#UNKNOWN} while an answer is awaited, and {@link TimePort#NONE} where nobody else regulates. */
    public long leastOfRegulators(ToLongFunction<ManagedFederate> time) throws RTIexception {
        refresh(TIME_REFRESH);
        if (others().anyMatch(member -> member.isAwaited(PATIENCE))) {
            return TimePort.UNKNOWN;
        }
        return others().filter(ManagedFederate::isReportedToRegulate)
                .mapToLong(time)
                .filter(each -> each >= 0)
                .min()
                .orElse(TimePort.NONE);
    }

    private Stream<ManagedFederate> others() {
        return members.values().stream().filter(member -> !ownName.equals(member.name()));
    }

    /** The RTI takes no request during a save, so the members stay as they were last heard. */
    private void refresh(Duration interval) throws RTIexception {
        if (saves.isUnderWay()) {
            return;
        }
        boolean first = !started;
        if (first) {
            start();
            if (federateClass != null) {
                evoking.evoke(() -> false);
            }
        }
        if (federateClass != null && (first || System.nanoTime() - lastRefresh >= interval.toNanos())) {
            lastRefresh = System.nanoTime();
            rti.requestAttributeValueUpdate(federateClass, attributes(), new byte[0]);
        }
    }

    private void start() throws RTIexception {
        started = true;
        startedAt = System.nanoTime();
        try {
            ObjectClassHandle type = rti.getObjectClassHandle(FEDERATE);
            for (String name : format.attributes()) {
                attributeNames.put(rti.getAttributeHandle(type, name), name);
            }
            federateClass = type;
        } catch (NameNotFound noManagementObjects) {
            return;
        }
        handles.objects()
                .forEach(object -> discover(object.handle(), object.type().handle(), object.name()));
        subscribe();
    }

    /** Keeps its subscription beside the user's own to that class. */
    public void subscribe() throws RTIexception {
        if (federateClass != null) {
            ClassHandles<ObjectClassHandle, AttributeHandle> users =
                    handles.objectClasses().find(federateClass);
            if (format.subscribesBesideUser() || users == null || users.subscribed() == null) {
                rti.subscribeObjectClassAttributes(federateClass, attributes());
            }
        }
    }

    public boolean watches(ObjectClassHandle type) {
        return type.equals(federateClass);
    }

    public boolean isStarted() {
        return started;
    }

    /** Takes the members of a save, as the restored RTI will not discover those again. */
    public void restore(boolean wasStarted, Map<ObjectInstanceHandle, String> saved) throws RTIexception {
        members.clear();
        attributeNames.clear();
        federateClass = null;
        if (started || wasStarted) {
            start();
            saved.forEach(
                    (object, name) -> members.put(object, new ManagedFederate(name, format.federateNameIn(name))));
        }
    }

    public Map<ObjectInstanceHandle, String> instanceNames() {
        Map<ObjectInstanceHandle, String> names = new LinkedHashMap<>();
        members.forEach((object, member) -> names.put(object, member.instanceName()));
        return names;
    }

    void discover(ObjectInstanceHandle object, ObjectClassHandle type, String instanceName) {
        if (watches(type)) {
            members.putIfAbsent(object, new ManagedFederate(instanceName, format.federateNameIn(instanceName)));
        }
    }

    void remove(ObjectInstanceHandle object) {
        members.remove(object);
    }

    void reflect(ObjectInstanceHandle object, Map<AttributeHandle, byte[]> values) {
        ManagedFederate member = members.isEmpty() ? null : members.get(object);
        if (member != null) {
            attributeNames.forEach((attribute, name) -> {
                byte[] value = values.get(attribute);
                if (value != null && value.length >= Integer.BYTES) {
                    member.read(name, ByteBuffer.wrap(value), times);
                }
            });
            if (!attributeNames.containsValue(ManagementFormat.REGULATING)) {
                member.inferRegulation();
            }
            member.noteAnswered();
        }
    }

    private AttributeHandleSet attributes() throws RTIexception {
        AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
        attributes.addAll(attributeNames.keySet());
        return attributes;
    }
}
