package org.fomsmith.examples.range;

import java.io.PrintStream;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.interactions.Detonation;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.EntityId;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;

/** Prints what happens on the range. */
public final class Viewer {
    private final Subscription<Entity> entities;
    private final PrintStream out;
    private int motionUpdates;
    private int detonations;

    public Viewer(Ambassador ambassador, PrintStream out) {
        this.out = out;
        entities = ambassador.subscribe(Entity.CLASS);
        entities.onDiscover(entity -> out.println("Discovered " + entity.objectClass() + " " + entity.name()));
        entities.onChange(this::describe);
        entities.onTimeout(entity -> out.println(entity.name() + " has timed out"));
        entities.onRemove(entity -> out.println(entity.name() + " is gone"));

        // Subscribing to the subclass too makes tanks arrive as tanks, with their own attributes.
        ambassador
                .subscribe(Tank.CLASS, Tank.ROUNDS)
                .onChange((tank, changed) -> out.println(tank.name() + " has " + tank.getRounds() + " rounds"));

        ambassador.subscribe(
                Fire.CLASS, fire -> out.println(nameOf(fire.getAttacker()) + " fires at " + nameOf(fire.getTarget())));
        ambassador.subscribe(Detonation.CLASS, detonation -> {
            detonations++;
            out.println("Detonation: " + detonation.getResult());
        });
    }

    /** Whether it shows all that the shooter has done so far. */
    boolean hasCaughtUpWith(Shooter shooter) {
        return detonations == shooter.shots() && shooter.entities().stream().allMatch(this::shows);
    }

    private boolean shows(Entity sent) {
        Optional<Entity> seen = entities.find(sent.name());
        return sent.isRemoved()
                ? seen.isEmpty()
                : seen.filter(entity -> Stream.of(Entity.MARKING, Entity.DAMAGE, Entity.KINEMATICS)
                                .allMatch(each -> !sent.contains(each)
                                        || (entity.contains(each)
                                                && entity.value(each).equals(sent.value(each)))))
                        .isPresent();
    }

    /** How many changes of motion have arrived. */
    public int motionUpdates() {
        return motionUpdates;
    }

    private void describe(Entity entity, Set<Attribute<?, ?>> changed) {
        if (changed.contains(Entity.MARKING)) {
            out.println(entity.name() + " is marked " + entity.getMarking());
        }
        if (changed.contains(Entity.KINEMATICS)) {
            motionUpdates++;
        }
        if (changed.contains(Entity.DAMAGE)) {
            out.println(entity.name() + " has damage " + entity.getDamage());
        }
    }

    private String nameOf(EntityId id) {
        return entities.stream()
                .filter(entity -> entity.hasEntityId() && entity.getEntityId().equals(id))
                .map(Entity::name)
                .findFirst()
                .orElse(id.toString());
    }
}
