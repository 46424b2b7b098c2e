package org.fomsmith.rpr.internal.warfare;

import org.fomsmith.rpr.internal.message.Draft;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.rpr.warfare.Round;
import org.fomsmith.rpr.warfare.Weapon;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/** A weapon on an entity. Its details are interactions that have no values until the user gives some. */
public final class EntityWeapon implements Weapon {
    static final String FIRE = "WeaponFire";
    static final String DETONATION = "MunitionDetonation";

    /** What all copies of a weapon share. */
    private record Mount(Interactions interactions, EventNumbers events, Moving shooter, EntityType munitionType) {}

    private final Mount mount;
    private final Interaction fireDetails;
    private final Interaction detonationDetails;

    private EntityWeapon(Mount mount, Interaction fireDetails, Interaction detonationDetails) {
        this.mount = mount;
        this.fireDetails = fireDetails;
        this.detonationDetails = detonationDetails;
    }

    public static Weapon of(Interactions interactions, EventNumbers events, Moving shooter, EntityType munitionType) {
        return new EntityWeapon(
                new Mount(interactions, events, shooter, munitionType),
                new Draft(interactions.requireClass(FIRE)).build(),
                new Draft(interactions.requireClass(DETONATION)).build());
    }

    @Override
    public Weapon with(Interaction details) {
        if (details.interactionClass().isA(mount.interactions().requireClass(FIRE))) {
            return new EntityWeapon(mount, details, detonationDetails);
        }
        if (details.interactionClass().isA(mount.interactions().requireClass(DETONATION))) {
            return new EntityWeapon(mount, fireDetails, details);
        }
        throw new IllegalArgumentException("A weapon's details are a " + FIRE + " or a " + DETONATION + ", and not a "
                + details.interactionClass());
    }

    @Override
    public Round fire(Vector3 velocity) {
        return fire(FiredRound.motionOf(mount.shooter()).position(), velocity, null, null);
    }

    @Override
    public Round fireAt(Moving target, double speed) {
        if (!(speed >= 0)) {
            throw new IllegalArgumentException("The speed of a round cannot be " + speed);
        }
        Vector3 muzzle = FiredRound.motionOf(mount.shooter()).position();
        Vector3 line = FiredRound.motionOf(target).position().minus(muzzle);
        return fire(muzzle, line.length() == 0 ? Vector3.ZERO : line.times(speed / line.length()), target, null);
    }

    @Override
    public Round launch(MovingUpdater munition) {
        Motion start = FiredRound.motionOf(munition);
        return fire(start.position(), start.velocity(), null, munition);
    }

    @Override
    public Round launchAt(Moving target, MovingUpdater munition) {
        Motion start = FiredRound.motionOf(munition);
        return fire(start.position(), start.velocity(), target, munition);
    }

    private Round fire(Vector3 muzzle, Vector3 velocity, @Nullable Moving target, @Nullable MovingUpdater munition) {
        if (mount.shooter().isRemoved()) {
            throw new IllegalStateException("\"" + mount.shooter().name() + "\" cannot fire, as it is gone");
        }
        if (munition != null && munition.isRemoved()) {
            throw new IllegalStateException("\"" + munition.name() + "\" cannot be launched, as it is gone");
        }
        double range = target == null
                ? 0
                : FiredRound.motionOf(target).position().minus(muzzle).length();
        Draft draft = Draft.from(fireDetails)
                .putObject("FiringObjectIdentifier", mount.shooter())
                .putObject("TargetObjectIdentifier", target)
                .putObject("MunitionObjectIdentifier", munition)
                .put("FiringLocation", Conversion.VECTOR, muzzle)
                .put("InitialVelocityVector", Conversion.VECTOR, velocity)
                .put("FireControlSolutionRange", Members.int32(Float.floatToIntBits((float) range)))
                .put("FireMissionIndex", Members.int32(0))
                .put("MunitionType", Conversion.ENTITY_TYPE, mount.munitionType())
                .put("WarheadType", Members.int16(0))
                .put("FuseType", Members.int16(0))
                .put("QuantityFired", Members.int16(1))
                .put("RateOfFire", Members.int16(0));
        Interaction fire = draft.put(
                        "EventIdentifier",
                        draft.nameFormat("FiringObjectIdentifier")
                                .event(mount.events().next(), mount.shooter().name()))
                .build();
        mount.interactions().send(fire);
        return new FiredRound(mount.interactions(), fire, detonationDetails, target, munition);
    }
}
