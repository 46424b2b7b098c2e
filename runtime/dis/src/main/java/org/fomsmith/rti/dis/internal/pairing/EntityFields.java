package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.EntityStatePdu;
import edu.nps.moves.dis.Marking;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.Nanos;

/** The attributes that an Entity State PDU carries. */
public final class EntityFields {
    public static final String SPATIAL = "Spatial";
    public static final String TYPE = "EntityType";

    private final Edition edition;
    private final Map<Family, Map<String, Field<EntityStatePdu>>> byFamily = new EnumMap<>(Family.class);

    public EntityFields(Edition edition) {
        this.edition = edition;
    }

    public Map<String, Field<EntityStatePdu>> of(Family family) {
        return byFamily.computeIfAbsent(family, first -> {
            List<Field<EntityStatePdu>> fields = new ArrayList<>(Appearance.fields(edition, family));
            fields.add(Field.id("EntityIdentifier", EntityStatePdu::getEntityID));
            fields.add(Field.type(TYPE, EntityStatePdu::getEntityType));
            fields.add(Field.type("AlternateEntityType", EntityStatePdu::getAlternativeEntityType));
            fields.add(Field.number(
                    "ForceIdentifier", 1, EntityStatePdu::getForceId, (pdu, force) -> pdu.setForceId((short) force)));
            fields.add(Field.same("Marking", 12, EntityStatePdu::getMarking, Marking::marshal, Marking::unmarshal));
            fields.add(new Field<>(SPATIAL, pdu -> Spatial.read(pdu, edition), Spatial::write));
            fields.add(PartRecords.field(partsName(), edition, EntityStatePdu::getArticulationParameters));
            return Field.byName(fields);
        });
    }

    public String partsName() {
        return edition.pick("ArticulatedParametersArray", "VariableParametersArray");
    }

    public static boolean isFrozen(EntityStatePdu pdu) {
        return Spatial.isFrozen(pdu);
    }

    public static boolean isFinite(EntityStatePdu pdu) {
        return Spatial.isFinite(pdu);
    }

    /** A PDU states everything for one time, so what was stated earlier is extrapolated. */
    public void advance(EntityStatePdu pdu, Duration ofMotion, Duration ofParts) {
        if (Spatial.isFinite(pdu) && !Spatial.isFrozen(pdu)) {
            Spatial.advance(pdu, Nanos.toSeconds(ofMotion.toNanos()));
            PartRecords.advance(pdu.getArticulationParameters(), Nanos.toSeconds(ofParts.toNanos()), edition);
        }
    }
}
