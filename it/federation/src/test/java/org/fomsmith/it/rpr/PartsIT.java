package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Articulated parts, on their owner and on a watcher. */
class PartsIT {
    private Field field;

    @AfterEach
    void close() {
        if (field != null) {
            field.close();
        }
    }

    private static double azimuth(RprFederate federate, HlaObject entity) {
        return federate.part(entity, Part.PRIMARY_TURRET, Metric.AZIMUTH).orElseThrow();
    }

    private MovingUpdater turning(double rate) {
        MovingUpdater tank = field.tank("A");
        field.acting.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH_RATE, rate);
        return tank;
    }

    @ParameterizedTest
    @EnumSource
    void aRateIsExtrapolatedOnBothSides(Edition edition) {
        field = new Field(edition);
        MovingUpdater tank = turning(0.25);
        field.run(4);
        assertThat(List.of(azimuth(field.acting, tank), azimuth(field.watching, field.viewOf(tank))))
                .allSatisfy(angle -> assertThat(angle).isCloseTo(1, within(1e-6)));
    }

    @Test
    void anAngleThatTurnsStaysWithinHalfACircle() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = turning(1);
        field.run(4);
        assertThat(azimuth(field.watching, field.viewOf(tank))).isCloseTo(4 - 2 * Math.PI, within(1e-6));
    }

    @Test
    void settingAnotherPartDoesNotTurnTheTurretBack() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = turning(0.25);
        field.run(2);
        field.acting.setPart(tank, Part.HATCH, Metric.POSITION, 1);
        field.run(2);
        assertThat(azimuth(field.watching, field.viewOf(tank))).isCloseTo(1, within(1e-6));
    }

    @Test
    void aLateJoinerGetsThePresentAngle() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = turning(0.25);
        field.run(4);
        RprFederate late = RprFederate.of(field.join("late"), 1, 3);
        Subscription<Moving> seen = late.subscribe(field.edition.entityClass("GroundVehicle"));
        field.settle();
        assertThat(azimuth(late, seen.find(tank.name()).orElseThrow())).isCloseTo(1, within(1e-6));
    }

    @Test
    void aHeartbeatDoesNotTurnTheTurretBack() {
        field = new Field(
                Edition.RPR_2, settings -> settings.liveness(Liveness.DEFAULT.withHeartbeat(Duration.ofSeconds(1))));
        MovingUpdater tank = turning(0.25);
        field.run(4.5);
        assertThat(azimuth(field.watching, field.viewOf(tank))).isCloseTo(1.125, within(0.01));
    }

    @Test
    void thePartsOfAFrozenEntityStandStill() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = turning(0.25);
        field.run(2);
        tank.move(Field.EASTWARD.withFrozen(true));
        field.run(3);
        assertThat(azimuth(field.watching, field.viewOf(tank))).isCloseTo(0.5, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource
    void eachChangeIsCountedModulo256(Edition edition) {
        field = new Field(edition);
        MovingUpdater tank = field.tank("A");
        for (int value = 0; value <= 258; value++) {
            field.acting.setPart(tank, Part.HATCH, Metric.X, value);
            field.acting.setPart(tank, Part.HATCH, Metric.X, value);
        }
        assertThat(Hex.of(tank, edition.pick("ArticulatedParametersArray", "VariableParametersArray")))
                .startsWith(edition.pick("02", "00000001000000000000001002"));
    }

    @ParameterizedTest
    @EnumSource
    void otherElementsAreKept(Edition edition) {
        field = new Field(edition);
        MovingUpdater tank = field.tank("A");
        String array = edition.pick("ArticulatedParametersArray", "VariableParametersArray");
        // One without data, and a store on station 512.
        String others = edition.pick(
                "0700000000000003" + "050000000000000100000200020100e101020304",
                "0900000000000000" + "01000000000000100000000000000200020100e101020304");
        Hex.set(tank, array, edition.pick("", "00000002") + others);
        field.acting.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH, 1);
        assertThat(Hex.of(tank, array)).startsWith(edition.pick("", "00000003") + others);
        assertThat(azimuth(field.watching, field.viewOf(tank))).isEqualTo(1);
    }

    @Test
    void aGunThatIsSetFirstStillEndsUpOnItsTurret() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        field.acting.setPart(tank, Part.PRIMARY_GUN, Metric.ELEVATION, 0);
        field.acting.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH, 0);
        assertThat(Hex.of(tank, "ArticulatedParametersArray")).startsWith("01000002");
    }

    @Test
    void aPartThatIsNotThereIsEmpty() {
        field = new Field(Edition.RPR_2);
        assertThat(field.acting.part(turning(1), Part.RUDDER, Metric.POSITION)).isEmpty();
    }

    @Test
    void aValueThatIsNoNumberIsRefused() {
        field = new Field(Edition.RPR_2);
        assertThatThrownBy(() -> turning(Double.NaN)).hasMessageContaining("AZIMUTH_RATE");
    }

    @Test
    void anAdoptedEntitysTurretGoesOnTurningForLateJoiners() {
        field = new Field(Edition.RPR_2);
        MovingUpdater model = turning(0.25);
        MovingUpdater tank = field.tank("B");
        Hex.set(tank, "ArticulatedParametersArray", Hex.of(model, "ArticulatedParametersArray"));
        field.acting.adopt(tank);
        field.run(4);
        RprFederate late = RprFederate.of(field.join("late"), 1, 3);
        Subscription<Moving> seen = late.subscribe(field.edition.entityClass("GroundVehicle"));
        field.settle();
        assertThat(azimuth(late, seen.find(tank.name()).orElseThrow())).isCloseTo(1, within(1e-6));
    }

    @Test
    void inLockstepBothSidesHaveTheSameAngle() {
        field = new Field(Edition.RPR_2);
        try (TestFederation stepped = new TestFederation()) {
            List<Ambassador> pair = Stream.of("a", "b")
                    .map(name -> stepped.join(Ambassador.builder(field.edition.fom())
                            .name(name)
                            .timePolicy(TimePolicy.lockstep(Duration.ofSeconds(1)))))
                    .toList();
            RprFederate owner = RprFederate.of(pair.get(0), 1, 1);
            RprFederate viewer = RprFederate.of(pair.get(1), 1, 2);
            Subscription<Moving> seen = viewer.subscribe(field.edition.entityClass("GroundVehicle"));
            MovingUpdater tank =
                    owner.create(field.edition.entityClass("GroundVehicle"), "A", Field.TANK, Field.EASTWARD);
            stepped.run(Duration.ofSeconds(5));
            owner.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH_RATE, 0.25);
            double start = pair.get(0).time();
            stepped.run(Duration.ofSeconds(4));
            assertThat(pair.get(1).time()).isGreaterThan(start + 2);
            assertThat(azimuth(viewer, seen.find(tank.name()).orElseThrow()))
                    .isCloseTo(Math.IEEEremainder(0.25 * (pair.get(1).time() - start), 2 * Math.PI), within(1e-6));
        }
    }
}
