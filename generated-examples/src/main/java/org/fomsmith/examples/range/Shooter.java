package org.fomsmith.examples.range;

import java.util.List;
import org.fomsmith.examples.dis.interactions.EntityHit;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Acceleration;
import org.fomsmith.examples.dis.types.AngularVelocity;
import org.fomsmith.examples.dis.types.Articulation;
import org.fomsmith.examples.dis.types.Damage;
import org.fomsmith.examples.dis.types.DeadReckoningAlgorithm;
import org.fomsmith.examples.dis.types.DetonationResult;
import org.fomsmith.examples.dis.types.EntityId;
import org.fomsmith.examples.dis.types.EntityType;
import org.fomsmith.examples.dis.types.Kinematics;
import org.fomsmith.examples.dis.types.Location;
import org.fomsmith.examples.dis.types.Orientation;
import org.fomsmith.examples.dis.types.Part;
import org.fomsmith.examples.dis.types.Velocity;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;

/** Drives a tank down the range and fires at a target until that is destroyed. */
public final class Shooter {
    private static final EntityId TANK_ID = new EntityId(1, 1, 1);
    private static final EntityId TARGET_ID = new EntityId(1, 1, 2);
    private static final EntityType SHELL = new EntityType(2, 2, 225, 2, 13, 0, 0);
    private static final Location TARGET_LOCATION = new Location(1200, 0, 0);
    private static final float SPEED = 10;

    private final Tank.Updater tank;
    private final Entity.Updater target;
    private final InteractionPublication<Fire> fires;
    private final InteractionPublication<EntityHit> hits;
    private int second;

    public Shooter(Ambassador ambassador) {
        tank = ambassador.publish(Tank.CLASS).register("T-1");
        tank.setEntityId(TANK_ID);
        tank.setEntityType(new EntityType(1, 1, 225, 1, 1, 3, 0));
        tank.setMarking("HAMMER");
        tank.setParts(List.of(new Part.Articulated(new Articulation(1, 0f))));
        tank.setRounds(40);

        target = ambassador.publish(Entity.CLASS).register("Target-1");
        target.setEntityId(TARGET_ID);
        target.setMarking("HULK");
        target.setDamage(Damage.NONE);

        fires = ambassador.publish(Fire.CLASS);
        hits = ambassador.publish(EntityHit.CLASS);
    }

    /** Simulates one second, and tells whether there is more to do. */
    public boolean step() {
        if (target.getDamage().equals(Damage.DESTROYED)) {
            target.delete();
            return false;
        }
        Location location = new Location(SPEED * second, 0, 0);
        tank.setKinematics(Kinematics.builder()
                .setLocation(location)
                .setVelocity(new Velocity(SPEED, 0, 0))
                .setAcceleration(new Acceleration(0, 0, 0))
                .setOrientation(new Orientation(0, 0, 0))
                .setAngularVelocity(new AngularVelocity(0, 0, 0))
                .setAlgorithm(DeadReckoningAlgorithm.FPW)
                .setFrozen(false)
                .build());
        if (second++ > 0) {
            fireFrom(location);
        }
        return true;
    }

    private void fireFrom(Location location) {
        tank.setRounds(tank.getRounds() - 1);
        fires.send(Fire.builder()
                .setAttacker(TANK_ID)
                .setTarget(TARGET_ID)
                .setMunition(SHELL)
                .setLocation(location)
                .setQuantity(1)
                .build());
        hits.send(EntityHit.builder()
                .setAttacker(TANK_ID)
                .setTarget(TARGET_ID)
                .setLocation(TARGET_LOCATION)
                .setResult(DetonationResult.ENTITY_IMPACT)
                .build());
        target.setDamage(target.getDamage().equals(Damage.NONE) ? Damage.MODERATE : Damage.DESTROYED);
    }
}
