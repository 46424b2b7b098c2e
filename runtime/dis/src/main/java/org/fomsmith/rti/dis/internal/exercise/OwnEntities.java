package org.fomsmith.rti.dis.internal.exercise;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import edu.nps.moves.dis.EntityStatePdu;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.pairing.Appearance;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.ObjectNames;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Sends this federate's entities: on each update, with each heartbeat, and deactivated when they go. */
public final class OwnEntities implements ObjectNames {
    private record Sent(EntityId id, Instant at) {}

    private static final int LAST_NUMBER = 0xFFFD;
    private static final int MOST_DELETED = 10_000;

    private final Settings settings;
    private final EntityFields fields;
    private final Transmitter transmitter;
    private final InstantSource clock;
    private final Map<String, OwnEntity> byName = new HashMap<>();
    private final Map<EntityId, OwnEntity> byId = new HashMap<>();
    /** The one that was sent longest ago is first. */
    private final Map<OwnEntity, Sent> sent = new LinkedHashMap<>();

    /** A round may still be in flight when its shooter or its target is deleted. The oldest is first. */
    private final Map<String, EntityId> deleted = new LinkedHashMap<>();

    private long registered;

    public OwnEntities(Settings settings, EntityFields fields, Transmitter transmitter, InstantSource clock) {
        this.settings = settings;
        this.fields = fields;
        this.transmitter = transmitter;
        this.clock = clock;
    }

    public Instance register(DeclaredClass type, @Nullable String name) {
        if (name != null && byName.containsKey(name)) {
            throw Instance.nameInUse(name);
        }
        EntityId id = nextId();
        OwnEntity entity = new OwnEntity(name != null ? name : "HLA" + registered, type, id, fields);
        byName.put(entity.name(), entity);
        return entity;
    }

    private EntityId nextId() {
        for (int tried = 0; tried < LAST_NUMBER; tried++) {
            EntityId id = new EntityId(
                    application().site(), application().application(), (int) (registered++ % LAST_NUMBER) + 1);
            if (!byId.containsKey(id)) {
                return id;
            }
        }
        throw new RtiException("DIS has " + LAST_NUMBER + " entity numbers for an application, and all are in use");
    }

    public void update(Instance object, MemberValues values, ValidityTime time) {
        OwnEntity entity = (OwnEntity) object;
        entity.update(values, time, clock.instant())
                .forEach(attribute -> transmitter.leaveOut(entity.type(), attribute));
        if (entity.hasPosition()) {
            send(entity);
        }
    }

    private void send(OwnEntity entity) {
        Instant now = clock.instant();
        EntityStatePdu pdu = entity.stateAt(now);
        EntityId id = Identifiers.of(pdu.getEntityID());
        Sent before = sent.remove(entity);
        sent.put(entity, new Sent(id, now));
        byId.put(id, entity);
        if (before != null && !before.id().equals(id)) {
            deactivate(entity, before.id());
        }
        transmitter.send(pdu, entity.validityAt(now));
    }

    private void deactivate(OwnEntity entity, EntityId id) {
        byId.remove(id, entity);
        Instant now = clock.instant();
        EntityStatePdu pdu = entity.stateAt(now);
        Identifiers.set(pdu.getEntityID(), id);
        pdu.setEntityAppearance(pdu.getEntityAppearance() | Appearance.DEACTIVATED);
        transmitter.send(pdu, entity.validityAt(now));
    }

    public void delete(Instance object) {
        byName.remove(object.name());
        Sent last = sent.remove((OwnEntity) object);
        if (last != null) {
            deleted.put(object.name(), last.id());
            if (deleted.size() > MOST_DELETED) {
                deleted.remove(deleted.keySet().iterator().next());
            }
            deactivate((OwnEntity) object, last.id());
        }
    }

    public void deleteAll() {
        List.copyOf(byName.values()).forEach(this::delete);
    }

    /** The time at which the next heartbeat is due. */
    public Optional<Instant> nextHeartbeat() {
        return sent.values().stream().findFirst().map(first -> first.at().plus(settings.heartbeat()));
    }

    public void sendHeartbeats() {
        Instant now = clock.instant();
        while (nextHeartbeat().filter(due -> !due.isAfter(now)).isPresent()) {
            try {
                send(sent.keySet().iterator().next());
            } catch (RtiException e) {
                LOG.log(System.Logger.Level.DEBUG, "A heartbeat is lost. " + e.getMessage());
            }
        }
    }

    /** Whether one has been registered whose identifier is not known yet. */
    boolean hasUnsent() {
        return byName.size() > sent.size();
    }

    boolean has(EntityId id) {
        return byId.containsKey(id);
    }

    @Override
    public String nameOf(EntityId id) {
        OwnEntity entity = byId.get(id);
        return entity != null ? entity.name() : id.equals(Identifiers.NONE) ? "" : id.toString();
    }

    @Override
    public EntityId idOf(String name) {
        return Optional.ofNullable(byName.get(name))
                .map(sent::get)
                .map(Sent::id)
                .orElseGet(() -> deleted.getOrDefault(name, Identifiers.parse(name)));
    }

    @Override
    public EntityId application() {
        return settings.application();
    }
}
