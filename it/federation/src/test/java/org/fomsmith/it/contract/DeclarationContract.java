package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Damage;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class DeclarationContract extends ContractPart {
    private Ambassador owner;
    private Ambassador viewer;
    private Tank.Updater tank;

    DeclarationContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void registerATank() {
        owner = exercise.join("owner");
        viewer = exercise.join("viewer");
        tank = owner.publish(Tank.CLASS).register("T-1");
        exercise.settle();
    }

    private void update(String marking, int rounds) {
        exercise.settle();
        tank.setMarking(marking);
        tank.setRounds(rounds);
        exercise.settle();
    }

    @Test
    void anObjectIsPromotedToTheSubscribedClass() {
        Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
        update("A", 1);

        Entity entity = entities.find("T-1").orElseThrow();
        assertThat(entity).isNotInstanceOf(Tank.class);
        assertThat(entity.objectClass()).isSameAs(Entity.CLASS);
        assertThat(entity.getMarking()).isEqualTo("A");
    }

    @Test
    void oneProxyOfTheMostSpecificClassIsInEverySubscriptionItFits() {
        Subscription<Entity> entities = viewer.subscribe(Entity.CLASS, Entity.MARKING);
        Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS, Tank.ROUNDS);
        List<Set<Attribute<?, ?>>> changes = new ArrayList<>();
        entities.onChange((entity, changed) -> changes.add(changed));
        update("A", 1);

        Tank seen = tanks.find("T-1").orElseThrow();
        assertThat(entities).singleElement().isSameAs(seen);
        assertThat(seen.getMarking()).isEqualTo("A");
        assertThat(seen.getRounds()).isEqualTo(1);
        assertThat(changes).containsExactly(Set.of(Entity.MARKING));
    }

    @Test
    void subscriptionsToSomeAttributesAddUpAndCloseSingly() {
        Subscription<Tank> markings = viewer.subscribe(Tank.CLASS, Tank.MARKING);
        update("A", 1);
        Tank seen = markings.find("T-1").orElseThrow();
        assertThat(seen.hasRounds()).isFalse();

        Subscription<Tank> rounds = viewer.subscribe(Tank.CLASS, Tank.ROUNDS);
        List<Tank> discovered = new ArrayList<>();
        rounds.onDiscover(discovered::add);
        update("B", 2);
        assertThat(discovered).containsExactly(seen);
        assertThat(seen.getMarking() + seen.getRounds()).isEqualTo("B2");

        markings.close();
        update("C", 3);
        assertThat(seen.getRounds()).isEqualTo(3);
        assertThat(seen.hasMarking()).isFalse();
        assertThat(markings).isEmpty();
    }

    @Test
    void closingTheSubclassSubscriptionLeavesTheSuperclassOneWorking() {
        Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
        Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);
        update("A", 1);

        tanks.close();
        update("B", 2);

        assertThat(entities.find("T-1").orElseThrow().getMarking()).isEqualTo("B");
    }

    @Test
    void anObjectIsForgottenWithItsLastSubscriptionAndDiscoveredAgainWithTheNext() {
        Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
        update("A", 1);
        Entity before = entities.find("T-1").orElseThrow();
        entities.close();
        exercise.eventually(() -> assertThat(before.isRemoved()).isTrue());
        assertThat(viewer.find("T-1")).isEmpty();

        Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);
        update("B", 2);

        assertThat(tanks.find("T-1").orElseThrow().getRounds()).isEqualTo(2);
    }

    @Test
    void publicationsOfSomeAttributesAddUpAndCloseSingly() {
        Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
        Publication<Entity.Updater> markings = owner.publish(Entity.CLASS, Entity.MARKING);
        Publication<Entity.Updater> damages = owner.publish(Entity.CLASS, Entity.DAMAGE);
        exercise.settle();
        Entity.Updater marked = markings.register("marked");
        damages.register("damaged").setDamage(Damage.SLIGHT);
        exercise.eventually(() ->
                assertThat(entities.find("damaged").orElseThrow().getDamage()).isEqualTo(Damage.SLIGHT));
        assertThatThrownBy(() -> marked.setDamage(Damage.SLIGHT))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("Entity.Damage");

        damages.close();
        marked.setMarking("A");
        markings.register("later").setMarking("B");

        exercise.eventually(() -> assertThat(entities)
                .extracting(entity -> entity.name() + entity.getMarking(""))
                .containsExactly("T-1", "markedA", "laterB"));
        assertThatThrownBy(damages::register).hasMessageContaining("closed");
    }
}
