package org.fomsmith.rti.dis.internal.exercise;

import static java.util.Objects.requireNonNull;

import edu.nps.moves.dis.EntityStatePdu;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.Family;
import org.fomsmith.rti.dis.internal.pairing.Field;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** An entity of this federate: the last value of each attribute, from which each PDU is made anew. */
final class OwnEntity extends Instance {
    private final String name;
    private final DeclaredClass type;
    private final EntityId madeUpId;
    private final EntityFields fields;
    private Map<String, byte[]> values = Map.of();
    /** The time for which its motion holds, and when that was set. */
    private ValidityTime validity = ValidityTime.relative(Instant.EPOCH);

    private Instant movedAt = Instant.EPOCH;
    private Instant partsSetAt = Instant.EPOCH;
    private boolean isFrozen;

    OwnEntity(String name, DeclaredClass type, EntityId madeUpId, EntityFields fields) {
        this.name = name;
        this.type = type;
        this.madeUpId = madeUpId;
        this.fields = fields;
    }

    @Override
    public String name() {
        return name;
    }

    DeclaredClass type() {
        return type;
    }

    boolean hasPosition() {
        return values.containsKey(EntityFields.SPATIAL);
    }

    /** An update that cannot be carried is refused, and changes nothing. The result is its attributes that DIS has no place for. */
    List<String> update(MemberValues update, ValidityTime time, Instant now) {
        Map<String, byte[]> changes = new HashMap<>();
        update.forEach((member, bytes) -> changes.put(type.members().get(member), bytes));
        Map<String, byte[]> all = new HashMap<>(values);
        all.putAll(changes);
        EntityStatePdu next = pduOf(all);
        Map<String, Field<EntityStatePdu>> carried = fields.of(familyOf(next));
        if (isFrozen != EntityFields.isFrozen(next) && !changes.containsKey(fields.partsName())) {
            // Parts rest during a freeze, so their time is counted anew from where they are.
            all.computeIfPresent(
                    fields.partsName(),
                    (parts, before) -> requireNonNull(carried.get(parts)).read(stateAt(now)));
            partsSetAt = now;
        }
        isFrozen = EntityFields.isFrozen(next);
        values = all;
        if (changes.containsKey(EntityFields.SPATIAL)) {
            validity = time;
            movedAt = now;
        }
        if (changes.containsKey(fields.partsName())) {
            partsSetAt = now;
        }
        return changes.keySet().stream()
                .filter(each -> !carried.containsKey(each))
                .toList();
    }

    private Family familyOf(EntityStatePdu pdu) {
        return Family.of(pdu.getEntityType())
                .or(() -> Family.ofClass(type.name()))
                .orElseThrow();
    }

    /** Receivers read the appearance by the type, whatever the class is. */
    private EntityStatePdu pduOf(Map<String, byte[]> attributes) {
        EntityStatePdu pdu = new EntityStatePdu();
        Identifiers.set(pdu.getEntityID(), madeUpId);
        Family ofClass = Family.ofClass(type.name()).orElseThrow();
        ofClass.describe(pdu.getEntityType());
        write(pdu, ofClass, EntityFields.TYPE, attributes.get(EntityFields.TYPE));
        write(pdu, ofClass, "AlternateEntityType", attributes.get(EntityFields.TYPE));
        Family family = familyOf(pdu);
        attributes.forEach((attribute, bytes) -> write(pdu, family, attribute, bytes));
        return pdu;
    }

    private void write(EntityStatePdu pdu, Family family, String attribute, byte @Nullable [] bytes) {
        Field<EntityStatePdu> field = fields.of(family).get(attribute);
        if (field != null && bytes != null) {
            field.write(pdu, bytes);
        }
    }

    EntityStatePdu stateAt(Instant now) {
        EntityStatePdu pdu = pduOf(values);
        fields.advance(pdu, Duration.between(movedAt, now), Duration.between(partsSetAt, now));
        return pdu;
    }

    ValidityTime validityAt(Instant now) {
        return new ValidityTime(validity.instant().plus(Duration.between(movedAt, now)), validity.isAbsolute());
    }
}
