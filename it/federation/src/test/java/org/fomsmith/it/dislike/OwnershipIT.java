package org.fomsmith.it.dislike;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.structs.interactions.Fire;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.TimedExercise;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OwnershipIT {
    @ParameterizedTest
    @EnumSource
    void allFiveKindsOfProxyWorkInOneFederation(TestedRti rti) {
        try (TimedExercise run = new TimedExercise(rti)) {
            List<Fire> interactionsOnly = new ArrayList<>();
            run.join(Dis.FOM).subscribe(Fire.CLASS, interactionsOnly::add);
            Subscription<Tank> subscribing = run.join(Dis.FOM).subscribe(Tank.CLASS);
            Tank.Updater publishing = run.join(Dis.FOM).publish(Tank.CLASS).register("Kept");
            Tank.Updater givingUp =
                    run.join(Dis.FOM).publish(Tank.CLASS).releaseOnRequest().register("Shared");
            Ambassador acquiring = run.join(Dis.FOM);
            Publication<Tank.Updater> guns = acquiring.publish(Tank.CLASS, Tank.ROUNDS);
            acquiring.subscribe(Tank.CLASS).onDiscover(guns::acquire);
            guns.onAcquire((tank, granted) -> {
                tank.setRounds(7);
                acquiring
                        .publish(Fire.CLASS)
                        .send(Fire.builder().setAttackerName(tank.name()).build());
            });
            publishing.setRounds(1);
            run.settle();
            run.settle();

            assertThat(interactionsOnly).extracting(Fire::getAttackerName).containsExactly("Shared");
            assertThat(subscribing)
                    .extracting(Tank::name, Tank::getRounds)
                    .containsExactlyInAnyOrder(tuple("Kept", 1), tuple("Shared", 7));
            assertThat(givingUp.getRounds()).isEqualTo(7);
            assertThat(publishing.owns(Tank.ROUNDS)).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneFederateDrivesATankWhileAnotherTakesItsTurret(TestedRti rti) {
        try (TimedExercise run = new TimedExercise(rti)) {
            Ambassador driver = run.join(Dis.FOM);
            Ambassador gunner = run.join(Dis.FOM);
            Subscription<Tank> watched = run.join(Dis.FOM).subscribe(Tank.CLASS);
            Tank.Updater hull = driver.publish(Tank.CLASS, Tank.KINEMATICS).register("T");
            Publication<Tank.Updater> loader = driver.publish(Tank.CLASS, Tank.ROUNDS);
            Subscription<Tank> driversView = driver.subscribe(Tank.CLASS, Tank.TURRET_AZIMUTH);
            Subscription<Tank> gunnersView = gunner.subscribe(Tank.CLASS, Tank.KINEMATICS);
            Publication<Tank.Updater> turrets = gunner.publish(Tank.CLASS, Tank.TURRET_AZIMUTH);
            run.settle();
            Tank.Updater turret = turrets.acquire(gunnersView.find("T").orElseThrow());
            Tank.Updater magazine = loader.acquire(hull);
            assertThatThrownBy(() -> turret.setTurretAzimuth(1))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("TurretAzimuth");
            run.settle();

            hull.move(Motion.of(new Vector3(7, 0, 0)));
            turret.setTurretAzimuth(1.5f);
            magazine.setRounds(9);
            run.settle();

            Tank seen = watched.find("T").orElseThrow();
            assertThat(seen.getKinematics().location().x()).isEqualTo(7);
            assertThat(seen.getTurretAzimuth()).isEqualTo(1.5f);
            assertThat(seen.getRounds()).isEqualTo(9);
            assertThat(turret.motion().orElseThrow().position().x()).isEqualTo(7);
            assertThat(hull.getTurretAzimuth()).isEqualTo(1.5f);
            assertThatThrownBy(() -> hull.setTurretAzimuth(0)).hasMessageContaining("TurretAzimuth");

            loader.close();
            driversView.close();
            hull.move(Motion.of(new Vector3(70, 0, 0)));
            run.settle();
            assertThat(seen.getKinematics().location().x()).isEqualTo(70);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsGivenUpUnaskedIsFreeAndShowsItsNewOwnersValues(TestedRti rti) {
        try (TimedExercise run = new TimedExercise(rti)) {
            Tank.Updater first = run.join(Dis.FOM).publish(Tank.CLASS).register("T");
            first.setRounds(5);
            Ambassador taker = run.join(Dis.FOM);
            Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
            run.settle();
            first.release(Tank.ROUNDS);
            run.settle();
            Tank.Updater second = taker.publish(Tank.CLASS, Tank.ROUNDS)
                    .acquire(tanks.find("T").orElseThrow());
            run.settle();
            second.setRounds(second.getRounds() - 1);
            run.settle();

            assertThat(first.owns(Tank.ROUNDS)).isFalse();
            assertThat(first.getRounds()).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aThousandHandOversLoseNoUpdate(TestedRti rti) {
        try (TimedExercise run = new TimedExercise(rti)) {
            Ambassador other = run.join(Dis.FOM);
            List<Publication<Tank.Updater>> sides = List.of(
                    run.join(Dis.FOM).publish(Tank.CLASS, Tank.ROUNDS).releaseOnRequest(),
                    other.publish(Tank.CLASS, Tank.ROUNDS).releaseOnRequest());
            Tank.Updater created = sides.get(0).register("T");
            created.setRounds(0);
            Subscription<Tank> tanks = other.subscribe(Tank.CLASS);
            run.settle();
            List<Tank> views = List.of(created, tanks.find("T").orElseThrow());
            Tank.Updater last = created;
            for (int count = 1; count <= 1000; count++) {
                Tank.Updater next = sides.get(count % 2).acquire(views.get(count % 2));
                run.settle();
                assertThat(List.of(last.owns(Tank.ROUNDS), next.owns(Tank.ROUNDS)))
                        .as("hand-over %d", count)
                        .containsExactly(false, true);
                next.setRounds(next.getRounds() + 1);
                last = next;
            }
            run.settle();
            assertThat(views).extracting(Tank::getRounds).containsExactly(1000, 1000);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyCollectionMeansNoAttributeAndAListenersSetCanBeReleasedAsItIs(TestedRti rti) {
        try (TimedExercise run = new TimedExercise(rti)) {
            Publication<Tank.Updater> owner = run.join(Dis.FOM).publish(Tank.CLASS);
            owner.onReleaseRequest(Tank.Updater::release);
            Tank.Updater first = owner.register("T");
            Ambassador taker = run.join(Dis.FOM);
            Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
            Publication<Tank.Updater> takers = taker.publish(Tank.CLASS);
            run.settle();

            first.release(List.of());
            Tank.Updater second = takers.acquire(tanks.find("T").orElseThrow(), List.of());
            run.settle();
            assertThat(Tank.CLASS.members()).allMatch(first::owns);

            takers.acquire(second, List.of(Tank.ROUNDS));
            run.settle();
            assertThat(Tank.CLASS.members()).filteredOn(second::owns).containsExactly(Tank.ROUNDS);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGrantThatComesAfterItsPublicationHasClosedIsGivenBack(TestedRti rti) {
        for (boolean publishedThroughout : new boolean[] {true, false}) {
            try (TimedExercise run = new TimedExercise(rti)) {
                Ambassador creator = run.join(Dis.FOM);
                Tank.Updater hull = creator.publish(Tank.CLASS, Tank.MARKING).register("T");
                Ambassador taker = run.join(Dis.FOM);
                Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
                if (publishedThroughout) {
                    taker.publish(Tank.CLASS, Tank.ROUNDS);
                }
                run.settle();
                try (Publication<Tank.Updater> brief = taker.publish(Tank.CLASS, Tank.ROUNDS)) {
                    brief.acquire(tanks.find("T").orElseThrow());
                }
                taker.publish(Tank.CLASS, Tank.ROUNDS);
                run.settle();

                Tank.Updater magazine = creator.publish(Tank.CLASS, Tank.ROUNDS).acquire(hull);
                run.settle();
                assertThat(magazine.owns(Tank.ROUNDS))
                        .as("published throughout: %s", publishedThroughout)
                        .isTrue();
            }
        }
    }
}
