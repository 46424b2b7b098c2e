package org.fomsmith.rpr.warfare;

import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.motion.Vector3;

/**
 * A fire and its detonation, as another federate has sent them. Either may have been lost, and the methods answer from what there is.
 *
 * @param fire a WeaponFire. It is absent for a mine too
 * @param detonation a MunitionDetonation
 * @since 1.1
 */
public record Shot(Optional<Interaction> fire, Optional<Interaction> detonation) {
    /** The instance name of the entity that has fired. */
    public Optional<String> shooter() {
        return objectIn("FiringObjectIdentifier");
    }

    /** The instance name of the entity that the detonation names, or else of the one that was aimed at. */
    public Optional<String> target() {
        return objectIn("TargetObjectIdentifier");
    }

    /** What was fired. */
    public Optional<EntityType> munitionType() {
        return parts().flatMap(part -> Parameters.read(part, "MunitionType", Conversion.ENTITY_TYPE).stream())
                .findFirst();
    }

    /** How it has ended. */
    public Optional<Outcome> outcome() {
        return detonation
                .flatMap(part -> Parameters.number(part, "DetonationResultCode"))
                .map(Outcome::of);
    }

    /** Where in the world it has ended. */
    public Optional<Vector3> position() {
        return detonation.flatMap(part -> Parameters.read(part, "DetonationLocation", Conversion.VECTOR));
    }

    /** Whether it has struck an entity. That entity's owner decides what the damage is. */
    public boolean hasHit(HlaObject entity) {
        return outcome().equals(Optional.of(Outcome.ENTITY_IMPACT)) && target().equals(Optional.of(entity.name()));
    }

    private Optional<String> objectIn(String name) {
        return parts().flatMap(part -> Parameters.objectName(part, name).stream())
                .findFirst();
    }

    /** The detonation comes first, as it is the newer. */
    private Stream<Interaction> parts() {
        return Stream.concat(detonation.stream(), fire.stream());
    }
}
