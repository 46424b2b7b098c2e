package org.fomsmith.rti.dis.internal.exercise;

import static java.util.Objects.requireNonNull;

import edu.nps.moves.dis.EntityStatePdu;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.pairing.Appearance;
import org.fomsmith.rti.dis.internal.pairing.Edition;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.Family;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;
import org.fomsmith.rti.dis.internal.pdu.Pdus;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** The last state of each entity of the others. DIS has no requests, so these answer them. */
public final class RemoteEntities {
    private record Heard(EntityStatePdu state, Family family, ValidityTime validity, Instant at) {}

    private final Settings settings;
    private final Edition edition;
    private final EntityFields fields;
    private final Declarations classes;
    private final Queue<Callback> callbacks;
    private final InstantSource clock;
    /** The one that was heard longest ago is first. */
    private final Map<EntityId, Heard> heard = new LinkedHashMap<>();

    private final Map<EntityId, RemoteEntity> discovered = new LinkedHashMap<>();

    public RemoteEntities(
            Settings settings,
            Edition edition,
            EntityFields fields,
            Declarations classes,
            Queue<Callback> callbacks,
            InstantSource clock) {
        this.settings = settings;
        this.edition = edition;
        this.fields = fields;
        this.classes = classes;
        this.callbacks = callbacks;
        this.clock = clock;
    }

    /** The result is false if there is no room for it. */
    boolean take(EntityStatePdu pdu, Family family, ValidityTime validity) {
        EntityId id = Identifiers.of(pdu.getEntityID());
        Heard before = heard.remove(id);
        if (before != null && before.family() != family) {
            remove(id, Envelope.BLANK);
        }
        Heard now = new Heard(pdu, family, validity, clock.instant());
        boolean isActive = (pdu.getEntityAppearance() & Appearance.DEACTIVATED) == 0;
        if (isActive && heard.size() >= settings.mostEntities()) {
            return false;
        }
        RemoteEntity known = isActive ? discover(id, family) : discovered.get(id);
        if (known != null) {
            reflect(
                    known,
                    known.news(known.type().read(pdu, fields.of(family), classes.subscribed(known.type()))),
                    validity);
        }
        if (isActive) {
            heard.put(id, now);
        } else {
            remove(id, unstamped(id));
        }
        return true;
    }

    private @Nullable RemoteEntity discover(EntityId id, Family family) {
        if (!discovered.containsKey(id)) {
            classes.receiverOf(family.className()).ifPresent(type -> {
                RemoteEntity entity = new RemoteEntity(id, type);
                discovered.put(id, entity);
                callbacks.add(new Callback.Discovered(entity, type.number(), unstamped(id)));
            });
        }
        return discovered.get(id);
    }

    /** RPR has no timestamp in the tag of a discovery or a removal. */
    private static Envelope unstamped(EntityId id) {
        return new Envelope(Bytes.EMPTY, Identifiers.applicationOf(id), TimePort.NONE);
    }

    private Envelope envelope(EntityId id, ValidityTime validity) {
        return new Envelope(edition.tagOf(validity), Identifiers.applicationOf(id), TimePort.NONE);
    }

    private void reflect(RemoteEntity entity, MemberValues values, ValidityTime validity) {
        if (values.size() > 0) {
            callbacks.add(new Callback.Reflected(entity, values, envelope(entity.id(), validity)));
        }
    }

    private void remove(EntityId id, Envelope envelope) {
        Optional.ofNullable(discovered.remove(id))
                .ifPresent(entity -> callbacks.add(new Callback.Removed(entity, envelope)));
    }

    /** For after new subscriptions. */
    public void discoverAll() {
        heard.forEach((id, last) -> {
            if (!discovered.containsKey(id)) {
                Optional.ofNullable(discover(id, last.family()))
                        .ifPresent(entity -> answer(entity, entity.type().all()));
            }
        });
    }

    public void removeSilent() {
        Instant limit = clock.instant().minus(settings.timeout());
        List<EntityId> silent = heard.entrySet().stream()
                .takeWhile(each -> each.getValue().at().isBefore(limit))
                .map(Map.Entry::getKey)
                .toList();
        for (EntityId id : silent) {
            heard.remove(id);
            remove(id, Envelope.BLANK);
        }
    }

    public void answer(Instance object, BitSet attributes) {
        if (!(object instanceof RemoteEntity entity) || !entity.equals(discovered.get(entity.id()))) {
            return;
        }
        Heard last = requireNonNull(heard.get(entity.id()));
        Duration age = Duration.between(last.at(), clock.instant());
        EntityStatePdu present = (EntityStatePdu) Pdus.read(Pdus.write(last.state()));
        fields.advance(present, age, age);
        BitSet wanted = classes.subscribed(entity.type());
        wanted.and(attributes);
        MemberValues values = entity.type().read(present, fields.of(last.family()), wanted);
        entity.news(values);
        reflect(
                entity,
                values,
                new ValidityTime(
                        last.validity().instant().plus(age), last.validity().isAbsolute()));
    }

    public void answerAll(DeclaredClass type, BitSet attributes) {
        discovered.values().stream()
                .filter(entity -> (entity.type().name() + ".").startsWith(type.name() + "."))
                .forEach(entity -> answer(entity, attributes));
    }

    public void forget(Instance object) {
        if (object instanceof RemoteEntity entity) {
            discovered.remove(entity.id(), entity);
        }
    }

    /** It is empty for an entity of this federate. */
    public static Optional<String> senderOf(Instance object) {
        return object instanceof RemoteEntity entity
                ? Optional.of(Identifiers.applicationOf(entity.id()))
                : Optional.empty();
    }
}
