package org.fomsmith.rpr.internal.warfare;

import java.util.List;
import java.util.Optional;
import org.fomsmith.rpr.internal.message.Draft;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.warfare.Outcome;
import org.fomsmith.rpr.warfare.Round;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/** A round whose fire has been sent. The munition is its entity, if it is tracked. */
record FiredRound(
        Interactions interactions,
        Interaction fire,
        Interaction details,
        @Nullable Moving target,
        @Nullable MovingUpdater munition)
        implements Round {

    private static final List<String> AS_IN_THE_FIRE = List.of(
            "EventIdentifier",
            "FiringObjectIdentifier",
            "MunitionObjectIdentifier",
            "MunitionType",
            "WarheadType",
            "FuseType",
            "QuantityFired",
            "RateOfFire");

    static Motion motionOf(Moving entity) {
        return entity.motion()
                .orElseThrow(() -> new IllegalStateException("\"" + entity.name() + "\" has no position yet"));
    }

    @Override
    public void hit(Moving struck) {
        send(Outcome.ENTITY_IMPACT, motionOf(struck).position(), struck);
    }

    @Override
    public void detonate(Outcome outcome, Vector3 position) {
        boolean isAtTarget = outcome == Outcome.ENTITY_IMPACT || outcome == Outcome.NEAR_ENTITY;
        if (isAtTarget && target == null) {
            throw new IllegalArgumentException(
                    "The outcome " + outcome + " needs an entity, and this round has no target. hit() takes any.");
        }
        send(outcome, position, isAtTarget ? target : null);
    }

    private void send(Outcome outcome, Vector3 position, @Nullable Moving entity) {
        Vector3 onEntity = Optional.ofNullable(entity)
                .map(FiredRound::motionOf)
                .map(at -> at.orientation().toBody(position.minus(at.position())))
                .orElse(Vector3.ZERO);
        Vector3 velocity = munition != null
                ? motionOf(munition).velocity()
                : Parameters.read(fire, "InitialVelocityVector", Conversion.VECTOR)
                        .orElseThrow();
        Draft draft = Draft.from(details)
                .putObject("TargetObjectIdentifier", entity)
                .put("DetonationLocation", Conversion.VECTOR, position)
                .put("RelativeDetonationLocation", Conversion.VECTOR, onEntity)
                .put("FinalVelocityVector", Conversion.VECTOR, velocity)
                .put("DetonationResultCode", Members.int8(outcome.number()));
        AS_IN_THE_FIRE.forEach(
                name -> draft.put(name, Parameters.bytes(fire, name).orElseThrow()));
        interactions.send(draft.build());
        if (munition != null && !munition.isRemoved() && munition.owns(Publication.PRIVILEGE_TO_DELETE)) {
            munition.delete();
        }
    }
}
