package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Truck;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.structs.interactions.Fire;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;

abstract class OwnershipContract extends ContractPart {
    OwnershipContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void aPublicationClosesInLockstepWhileItAsksForAnAttributeOfItsOwnObject() {
        Ambassador owner = exercise.join(Convoy.FOM, builder -> builder.timePolicy(Policy.LOCKSTEP.of(100, 100, 100)));
        Subscription<Unit> seen = exercise.join(Convoy.FOM).subscribe(Unit.CLASS);
        Publication<Unit.Updater> units = owner.publish(Unit.CLASS);
        Unit.Updater unit = units.register();
        exercise.await(() -> seen.size() == 1);
        unit.release(Unit.FUEL);
        units.acquire(unit, Unit.FUEL);

        units.close();

        exercise.eventually(() -> assertThat(seen).isEmpty());
    }

    @Test
    void anOwnerThatKnowsOnlyTheSuperclassAnswersALateSubscriberToTheSubclass() {
        Ambassador viewer = exercise.join(Convoy.FOM);
        Ambassador loader = exercise.join(Convoy.FOM);
        Publication<Unit.Updater> loads = loader.publish(Unit.CLASS, Unit.LOAD);
        Subscription<Unit> units = loader.subscribe(Unit.CLASS);
        exercise.join(Convoy.FOM).publish(Truck.CLASS).releaseOnRequest().register("T");
        Unit.Updater load = loads.acquire(exercise.awaitPresent(() -> units.find("T")));
        exercise.await(() -> load.owns(Unit.LOAD));
        load.setLoad(5);
        exercise.settle();

        Subscription<Truck> trucks = viewer.subscribe(Truck.CLASS, Unit.LOAD);

        Truck seen = exercise.awaitPresent(() -> trucks.find("T"));
        exercise.await(seen::hasLoad);
        assertThat(seen.getLoad()).isEqualTo(5);
    }

    @Test
    void allFiveKindsOfProxyWorkInOneFederation() {
        List<Fire> interactionsOnly = new ArrayList<>();
        exercise.join(Dis.FOM).subscribe(Fire.CLASS, interactionsOnly::add);
        Subscription<Tank> subscribing = exercise.join(Dis.FOM).subscribe(Tank.CLASS);
        Tank.Updater publishing = exercise.join(Dis.FOM).publish(Tank.CLASS).register("Kept");
        Tank.Updater givingUp =
                exercise.join(Dis.FOM).publish(Tank.CLASS).releaseOnRequest().register("Shared");
        Ambassador acquiring = exercise.join(Dis.FOM);
        Publication<Tank.Updater> guns = acquiring.publish(Tank.CLASS, Tank.ROUNDS);
        acquiring.subscribe(Tank.CLASS).onDiscover(guns::acquire);
        guns.onAcquire((tank, granted) -> {
            tank.setRounds(7);
            acquiring
                    .publish(Fire.CLASS)
                    .send(Fire.builder().setAttackerName(tank.name()).build());
        });
        publishing.setRounds(1);
        exercise.settle();

        exercise.eventually(() ->
                assertThat(interactionsOnly).extracting(Fire::getAttackerName).containsExactly("Shared"));
        exercise.eventually(() -> assertThat(subscribing)
                .extracting(Tank::name, Tank::getRounds)
                .containsExactlyInAnyOrder(tuple("Kept", 1), tuple("Shared", 7)));
        exercise.eventually(() -> assertThat(givingUp.getRounds()).isEqualTo(7));
        exercise.eventually(() -> assertThat(publishing.owns(Tank.ROUNDS)).isTrue());
    }

    @Test
    void oneFederateDrivesATankWhileAnotherTakesItsTurret() {
        Ambassador driver = exercise.join(Dis.FOM);
        Ambassador gunner = exercise.join(Dis.FOM);
        Subscription<Tank> watched = exercise.join(Dis.FOM).subscribe(Tank.CLASS);
        Tank.Updater hull = driver.publish(Tank.CLASS, Tank.KINEMATICS).register("T");
        Publication<Tank.Updater> loader = driver.publish(Tank.CLASS, Tank.ROUNDS);
        Subscription<Tank> driversView = driver.subscribe(Tank.CLASS, Tank.TURRET_AZIMUTH);
        Subscription<Tank> gunnersView = gunner.subscribe(Tank.CLASS, Tank.KINEMATICS);
        Publication<Tank.Updater> turrets = gunner.publish(Tank.CLASS, Tank.TURRET_AZIMUTH);
        exercise.settle();
        Tank.Updater turret = turrets.acquire(gunnersView.find("T").orElseThrow());
        Tank.Updater magazine = loader.acquire(hull);
        assertThatThrownBy(() -> turret.setTurretAzimuth(1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("TurretAzimuth");
        exercise.settle();

        hull.move(Motion.of(new Vector3(7, 0, 0)));
        turret.setTurretAzimuth(1.5f);
        magazine.setRounds(9);

        Tank seen = exercise.awaitPresent(() -> watched.find("T"));
        exercise.eventually(
                () -> assertThat(seen.getKinematics().location().x()).isEqualTo(7));
        exercise.eventually(() -> assertThat(seen.getTurretAzimuth()).isEqualTo(1.5f));
        exercise.eventually(() -> assertThat(seen.getRounds()).isEqualTo(9));
        exercise.eventually(
                () -> assertThat(turret.motion().orElseThrow().position().x()).isEqualTo(7));
        exercise.eventually(() -> assertThat(hull.getTurretAzimuth()).isEqualTo(1.5f));
        assertThatThrownBy(() -> hull.setTurretAzimuth(0)).hasMessageContaining("TurretAzimuth");

        loader.close();
        driversView.close();
        hull.move(Motion.of(new Vector3(70, 0, 0)));
        exercise.eventually(
                () -> assertThat(seen.getKinematics().location().x()).isEqualTo(70));
    }

    @Test
    void whatIsGivenUpUnaskedIsFreeAndShowsItsNewOwnersValues() {
        Tank.Updater first = exercise.join(Dis.FOM).publish(Tank.CLASS).register("T");
        first.setRounds(5);
        Ambassador taker = exercise.join(Dis.FOM);
        Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
        exercise.settle();
        first.release(Tank.ROUNDS);
        exercise.settle();
        Tank.Updater second =
                taker.publish(Tank.CLASS, Tank.ROUNDS).acquire(tanks.find("T").orElseThrow());
        exercise.settle();
        second.setRounds(second.getRounds() - 1);

        exercise.eventually(() -> assertThat(first.owns(Tank.ROUNDS)).isFalse());
        exercise.eventually(() -> assertThat(first.getRounds()).isEqualTo(4));
    }

    @Test
    void aThousandHandOversLoseNoUpdate() {
        Ambassador other = exercise.join(Dis.FOM);
        List<Publication<Tank.Updater>> sides = List.of(
                exercise.join(Dis.FOM).publish(Tank.CLASS, Tank.ROUNDS).releaseOnRequest(),
                other.publish(Tank.CLASS, Tank.ROUNDS).releaseOnRequest());
        Tank.Updater created = sides.get(0).register("T");
        created.setRounds(0);
        Subscription<Tank> tanks = other.subscribe(Tank.CLASS);
        exercise.settle();
        List<Tank> views = List.of(created, tanks.find("T").orElseThrow());
        Tank.Updater last = created;
        for (int count = 1; count <= 1000; count++) {
            Tank.Updater next = sides.get(count % 2).acquire(views.get(count % 2));
            exercise.await(() -> next.owns(Tank.ROUNDS));
            assertThat(last.owns(Tank.ROUNDS)).as("hand-over %d", count).isFalse();
            next.setRounds(next.getRounds() + 1);
            last = next;
        }
        exercise.eventually(() -> assertThat(views).extracting(Tank::getRounds).containsExactly(1000, 1000));
    }

    @Test
    void anEmptyCollectionMeansNoAttributeAndAListenersSetCanBeReleasedAsItIs() {
        Publication<Tank.Updater> owner = exercise.join(Dis.FOM).publish(Tank.CLASS);
        owner.onReleaseRequest(Tank.Updater::release);
        Tank.Updater first = owner.register("T");
        Ambassador taker = exercise.join(Dis.FOM);
        Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
        Publication<Tank.Updater> takers = taker.publish(Tank.CLASS);
        exercise.settle();

        first.release(List.of());
        Tank.Updater second = takers.acquire(tanks.find("T").orElseThrow(), List.of());
        exercise.eventually(() -> assertThat(Tank.CLASS.members()).allMatch(first::owns));

        takers.acquire(second, List.of(Tank.ROUNDS));
        exercise.eventually(
                () -> assertThat(Tank.CLASS.members()).filteredOn(second::owns).containsExactly(Tank.ROUNDS));
    }
}
