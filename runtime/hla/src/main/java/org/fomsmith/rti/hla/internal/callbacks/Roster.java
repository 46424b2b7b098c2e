package org.fomsmith.rti.hla.internal.callbacks;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.DeclarationApi;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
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

    private final Api api;
    private final Evoking evoking;
    private final ManagementFormat format;
    private final HandleRegistry handles;
    private final LogicalTimes times;
    private final SaveNews saves;
    private final Map<Object, String> attributeNames = new HashMap<>();
    private final Map<Object, ManagedFederate> members = new LinkedHashMap<>();
    private String ownName = "";

    /** Null until it is first asked, and where the RTI lacks the class. */
    private @Nullable Object federateClass;

    private boolean started;
    private long startedAt;
    private long lastRefresh;

    public Roster(
            Api api,
            Evoking evoking,
            ManagementFormat format,
            HandleRegistry handles,
            LogicalTimes times,
            SaveNews saves) {
        this.saves = saves;
        this.api = api;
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
    public boolean isAwaited(Duration patience) throws Refusal {
        if (!started) {
            refresh(Duration.ZERO);
        }
        return federateClass != null && members.isEmpty() && System.nanoTime() - startedAt < patience.toNanos();
    }

    public List<Peer> peers() throws Refusal {
        if (!started || others().anyMatch(member -> member.name() == null)) {
            refresh(NAME_REFRESH);
        }
        return others().flatMap(member -> member.asPeer().stream()).toList();
    }

    public List<String> regulators() throws Refusal {
        refresh(TIME_REFRESH);
        return others().filter(ManagedFederate::isReportedToRegulate)
                .flatMap(member -> Stream.ofNullable(member.name()))
                .toList();
    }

    public void ask() throws Refusal {
        members.values().forEach(ManagedFederate::noteAsked);
        refresh(Duration.ZERO);
    }

    /** It is {@link TimePort#UNKNOWN} while an answer is awaited, and {@link TimePort#NONE} where nobody else regulates. */
    public long leastOfRegulators(ToLongFunction<ManagedFederate> time) throws Refusal {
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
    private void refresh(Duration interval) throws Refusal {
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
            api.objects().requestClassUpdate(federateClass, attributeNames.keySet());
        }
    }

    private void start() throws Refusal {
        started = true;
        startedAt = System.nanoTime();
        if (api.edition() == Edition.HLA_13) {
            // Its management objects have other names, and each RTI has encoded their values in its own way.
            return;
        }
        try {
            Object type = api.declarations().objectClass(FEDERATE);
            for (String name : format.attributes()) {
                attributeNames.put(api.declarations().attribute(type, name), name);
            }
            federateClass = type;
        } catch (Refusal noManagementObjects) {
            noManagementObjects.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
            return;
        }
        handles.objects()
                .forEach(object -> discover(object.handle(), object.type().handle(), object.name()));
        subscribe();
    }

    /** Keeps its subscription beside the user's own to that class. */
    public void subscribe() throws Refusal {
        if (federateClass != null) {
            ClassHandles users = handles.objectClasses().find(federateClass);
            if (format.subscribesBesideUser() || users == null || users.subscribed() == null) {
                api.declarations()
                        .subscribeToObjects(
                                federateClass,
                                DeclarationApi.Interest.NONE,
                                new DeclarationApi.Interest(attributeNames.keySet(), Map.of()));
            }
        }
    }

    public boolean watches(Object type) {
        return type.equals(federateClass);
    }

    public boolean isStarted() {
        return started;
    }

    /** Takes the members of a save, as the restored RTI will not discover those again. */
    public void restore(boolean wasStarted, Map<Object, String> saved) throws Refusal {
        members.clear();
        attributeNames.clear();
        federateClass = null;
        if (started || wasStarted) {
            start();
            saved.forEach(
                    (object, name) -> members.put(object, new ManagedFederate(name, format.federateNameIn(name))));
        }
    }

    public Map<Object, String> instanceNames() {
        Map<Object, String> names = new LinkedHashMap<>();
        members.forEach((object, member) -> names.put(object, member.instanceName()));
        return names;
    }

    void discover(Object object, Object type, String instanceName) {
        if (watches(type)) {
            members.putIfAbsent(object, new ManagedFederate(instanceName, format.federateNameIn(instanceName)));
        }
    }

    void remove(Object object) {
        members.remove(object);
    }

    void reflect(Object object, Map<?, byte[]> values) {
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

    String ownName() {
        return ownName;
    }
}
