package org.fomsmith.it.rpr;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** Two applications on the embedded RTI and a virtual clock: 1:1, which acts, and 1:2, which watches all physical entities. */
final class Field implements AutoCloseable {
    static final EntityType TANK = EntityType.parse("1.1.225.1.1.3.0");
    static final EntityType SHELL = EntityType.parse("2.2.225.2.13.1.0");
    static final Motion EASTWARD = Motion.of(new Vector3(100, 0, 0)).withVelocity(new Vector3(0, 10, 0));

    final Edition edition;
    final TestFederation federation = new TestFederation();
    final Ambassador actor;
    final Ambassador watcher;
    final RprFederate acting;
    final RprFederate watching;
    final Subscription<Moving> seen;

    Field(Edition edition) {
        this(edition, UnaryOperator.identity());
    }

    Field(Edition edition, UnaryOperator<AmbassadorBuilder> actorsSettings) {
        this.edition = edition;
        actor = federation.join(
                actorsSettings.apply(Ambassador.builder(edition.fom()).name("actor")));
        watcher = join("watcher");
        acting = RprFederate.of(actor, 1, 1);
        watching = RprFederate.of(watcher, 1, 2);
        seen = watching.subscribe(edition.entityClass("PhysicalEntity"));
        settle();
    }

    Ambassador join(String name) {
        return federation.join(edition.fom(), name);
    }

    MovingUpdater tank(String marking) {
        return acting.create(edition.entityClass("GroundVehicle"), marking, TANK, EASTWARD);
    }

    /** The watcher's proxy of an entity. */
    Moving viewOf(HlaObject entity) {
        settle();
        return seen.find(entity.name()).orElseThrow();
    }

    /** What a further federate hears of an interaction class. */
    List<Interaction> listenTo(String className) {
        List<Interaction> heard = new ArrayList<>();
        join("listener-" + className).subscribe(edition.interactionClass(className), heard::add);
        return heard;
    }

    /** The parameters are each given as name=hex. */
    void send(Ambassador sender, String className, String... parameters) {
        sender.publish(edition.interactionClass(className)).send(edition.interaction(className, parameters));
        settle();
    }

    /** Messages and their answers travel, and no time passes. */
    void settle() {
        for (int round = 0; round < 4; round++) {
            federation.tick();
        }
    }

    void run(double seconds) {
        settle();
        federation.run(Duration.ofMillis(Math.round(1000 * seconds)));
        settle();
    }

    Instant in(int seconds) {
        return federation.clock().instant().plusSeconds(seconds);
    }

    @Override
    public void close() {
        federation.close();
    }
}
