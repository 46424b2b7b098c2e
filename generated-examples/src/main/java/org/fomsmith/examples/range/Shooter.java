package org.fomsmith.examples.range;

import java.util.List;
import org.fomsmith.examples.dis.interactions.EntityHit;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Articulation;
import org.fomsmith.examples.dis.types.Damage;
import org.fomsmith.examples.dis.types.DetonationResult;
import org.fomsmith.examples.dis.types.EntityId;
import org.fomsmith.examples.dis.types.EntityType;
import org.fomsmith.examples.dis.types.Location;
import org.fomsmith.examples.dis.types.Part;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** Fires at a target until that is destroyed, and drives a tank down the range. */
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
    private final Ambassador ambassador;
    private int shots;

    public Shooter(Ambassador ambassador) {
        this.ambassador = ambassador;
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

    /** Fires once from the start line, and tells whether the target was still there. */
    public boolean engage() {
        if (target.getDamage().equals(Damage.DESTROYED)) {
            target.delete();
            return false;
        }
        fireFrom(new Location(0, 0, 0));
        return true;
    }

    /** Tells where the tank is now on its weaving course. Dead reckoning decides whether that is sent. */
    public void patrol() {
        double time = ambassador.time();
        double phase = time / 4;
        Vector3 velocity = new Vector3(SPEED, 5 * Math.cos(phase), 0);
        tank.move(Motion.of(new Vector3(SPEED * time, 20 * Math.sin(phase), 0))
                .withVelocity(velocity)
                .withOrientation(Rotation.ofEuler(Math.atan2(velocity.y(), velocity.x()), 0, 0)));
    }

    int shots() {
        return shots;
    }

    List<Entity> entities() {
        return List.of(tank, target);
    }

    private void fireFrom(Location location) {
        shots++;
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
