package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Articulation;
import org.fomsmith.examples.dis.types.Damage;
import org.fomsmith.examples.dis.types.Part;
import org.fomsmith.examples.dis.types.PartKind;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class ObjectContract extends ContractPart {
    private Ambassador owner;
    private Ambassador viewer;
    private Publication<Tank.Updater> publication;
    private Subscription<Tank> tanks;
    private final List<Set<Attribute<?, ?>>> updates = new ArrayList<>();

    ObjectContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void joinTwoFederates() {
        owner = exercise.join("owner");
        viewer = exercise.join("viewer");
        publication = owner.publish(Tank.CLASS);
        tanks = viewer.subscribe(Tank.CLASS);
        tanks.onUpdate((tank, carried) -> updates.add(carried));
        exercise.settle();
    }

    @Test
    void valuesArriveAndOthersStayAbsent() {
        Tank.Updater tank = publication.register("T-1");
        List<Part> parts = List.of(new Part.Articulated(new Articulation(1, 0.5f)), new Part.NoData(PartKind.of(9)));
        tank.setParts(parts);
        tank.setDamage(Damage.of(200));
        tank.setRounds(65_535);

        Tank seen = exercise.awaitPresent(() -> tanks.find("T-1"));
        exercise.eventually(() -> assertThat(seen.getParts()).isEqualTo(parts));
        exercise.eventually(() -> assertThat(seen.getDamage().value()).isEqualTo(200));
        exercise.eventually(() -> assertThat(seen.getRounds()).isEqualTo(65_535));
        assertThat(seen.hasMarking()).isFalse();
        exercise.eventually(() -> assertThat(seen.getMarking("none")).isEqualTo("none"));
        assertThatThrownBy(seen::getMarking)
                .isInstanceOf(NoSuchElementException.class)
                .hasMessageContainingAll("T-1", "Entity.Marking");
        assertThat(seen).isNotInstanceOf(Tank.Updater.class);
    }

    @Test
    void oneUpdateATickCarriesOnlyWhatChanged() {
        Tank.Updater tank = publication.register();
        tank.setMarking("A");
        tank.setRounds(1);
        tank.setRounds(2);
        exercise.settle();
        tank.setMarking("A");
        exercise.settle();
        tank.setMarking("A");
        tank.setRounds(3);

        exercise.eventually(
                () -> assertThat(updates).containsExactly(Set.of(Tank.MARKING, Tank.ROUNDS), Set.of(Tank.ROUNDS)));
    }

    @Test
    void allAttributesAreSentByChoiceAndOnlyDifferencesAreChanges() {
        List<Set<Attribute<?, ?>>> changes = new ArrayList<>();
        tanks.onChange((tank, changed) -> changes.add(changed));
        Tank.Updater tank = publication.alwaysSendAllAttributes().register();
        tank.setMarking("A");
        exercise.settle();
        tank.setRounds(3);

        exercise.eventually(
                () -> assertThat(updates).containsExactly(Set.of(Tank.MARKING), Set.of(Tank.MARKING, Tank.ROUNDS)));
        exercise.eventually(() -> assertThat(changes).containsExactly(Set.of(Tank.MARKING), Set.of(Tank.ROUNDS)));
    }

    @Test
    void objectsAreFoundByNameAndOwnOnesAreInNoSubscription() {
        Subscription<Tank> ownView = owner.subscribe(Tank.CLASS);
        Tank.Updater first = publication.register();
        Tank.Updater second = publication.register();

        exercise.eventually(() -> assertThat(tanks)
                .extracting(Tank::name)
                .containsExactly(first.name(), second.name())
                .doesNotHaveDuplicates());
        exercise.eventually(() -> assertThat(owner.find(first.name())).containsSame(first));
        exercise.eventually(() -> assertThat(viewer.find(first.name()))
                .containsSame(tanks.iterator().next()));
        assertThat(ownView).isEmpty();
        assertThat(ownView.find(first.name())).isEmpty();
    }

    @Test
    void aNameIsRefusedWhileItIsInUseAndFreeAfterwards() {
        Publication<Tank.Updater> rival = viewer.publish(Tank.CLASS);
        Tank.Updater tank = publication.register("T-1");

        assertThatThrownBy(() -> rival.register("T-1"))
                .isInstanceOf(RtiException.class)
                .hasMessageContaining("object named \"T-1\"");
        assertThatThrownBy(() -> publication.register("T-1")).hasMessageContaining("object named \"T-1\"");
        assertThatThrownBy(() -> publication.register("HLAtank")).isInstanceOf(IllegalArgumentException.class);
        tank.delete();
        // The RTI must hear of the deletion first.
        exercise.settle();
        Tank.Updater successor = rival.register("T-1");
        exercise.eventually(() -> assertThat(viewer.find("T-1")).containsSame(successor));
    }

    @Test
    void deletionFollowsTheLastChangeAndCarriesItsTag() {
        List<String> removals = new ArrayList<>();
        tanks.onRemove(tank -> removals.add(
                tank.getDamage() + " " + viewer.currentMessage().tag().toText()));
        Tank.Updater tank = publication.register("T-1");
        Tank seen = exercise.awaitPresent(() -> tanks.find("T-1"));

        tank.setDamage(Damage.DESTROYED);
        tank.delete(Bytes.ofText("hit"));
        tank.delete();

        exercise.eventually(() -> assertThat(removals).containsExactly("Destroyed hit"));
        exercise.eventually(() -> assertThat(seen.isRemoved()).isTrue());
        assertThat(tanks).isEmpty();
        assertThat(viewer.find("T-1")).isEmpty();
        assertThatThrownBy(() -> tank.setRounds(1)).hasMessageContainingAll("Tank.Rounds", "deleted");
    }

    @Test
    void aTagGoesWithOneUpdateBehindTheTimestamp() {
        List<Message> messages = new ArrayList<>();
        tanks.onUpdate((tank, carried) -> messages.add(viewer.currentMessage()));
        Tank.Updater tank = publication.register();
        tank.tagNextUpdate(Bytes.ofText("blue"));
        tank.setRounds(1);
        exercise.settle();
        tank.setRounds(2);

        exercise.eventually(
                () -> assertThat(messages).extracting(Message::tag).containsExactly(Bytes.ofText("blue"), Bytes.EMPTY));
        exercise.eventually(() -> assertThat(messages).allSatisfy(message -> {
            assertThat(message.rprTimestamp()).isPresent();
            assertThat(message.sender()).contains("owner");
        }));
    }

    @Test
    void aValueOutsideItsTypeFailsInTheSetterAndChangesNothing() {
        Tank.Updater tank = publication.register();

        assertThatThrownBy(() -> tank.setRounds(230_318))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("Tank.Rounds", "230318");
        assertThatThrownBy(() -> tank.setMarking("TWELVE CHARS"))
                .hasMessageContainingAll("Entity.Marking", "at most 11");
        assertThatThrownBy(() -> tank.setEntityType(null))
                .isInstanceOf(NullPointerException.class)
                .hasMessageContaining("Entity.EntityType");
        exercise.eventually(() -> assertThat(tank.hasRounds()).isFalse());
        assertThat(updates).isEmpty();
    }

    @Test
    void neitherASnapshotNorASetListChangesAfterwards() {
        Tank.Updater tank = publication.register("T-1");
        List<Part> parts = new ArrayList<>(List.of(new Part.Articulated(new Articulation(1, 0))));
        tank.setParts(parts);
        parts.clear();
        tank.setRounds(1);
        exercise.settle();
        Tank snapshot = tanks.find("T-1").orElseThrow().snapshot();

        tank.setRounds(2);

        exercise.eventually(() -> assertThat(snapshot.getRounds()).isEqualTo(1));
        exercise.eventually(() -> assertThat(tank.getParts()).hasSize(1));
        exercise.eventually(() -> assertThat(tank.snapshot()).isNotInstanceOf(Tank.Updater.class));
    }

    @Test
    void lateJoinersAtDifferentClassLevelsEachDiscoverOnceAndKeepReceiving() {
        Tank.Updater tank = publication.register("T-1");
        List<String> discoveries = new ArrayList<>();
        Subscription<Tank> first = exercise.join("first").subscribe(Tank.CLASS);
        first.onDiscover(each -> discoveries.add("first"));
        exercise.settle();
        Subscription<Entity> second = exercise.join("second").subscribe(Entity.CLASS);
        second.onDiscover(each -> discoveries.add("second"));
        exercise.settle();
        exercise.join("third");

        tank.setMarking("A");
        tank.setRounds(5);

        exercise.eventually(() -> assertThat(discoveries).containsExactly("first", "second"));
        exercise.eventually(
                () -> assertThat(first.find("T-1").orElseThrow().getRounds()).isEqualTo(5));
        exercise.eventually(
                () -> assertThat(second.find("T-1").orElseThrow().getMarking()).isEqualTo("A"));
    }
}
