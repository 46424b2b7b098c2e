package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rpr.warfare.Outcome;
import org.fomsmith.rpr.warfare.Round;
import org.fomsmith.rpr.warfare.Shot;
import org.fomsmith.rpr.warfare.Weapon;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Fire and detonation, sent as a pair and received as one. */
class WarfareIT {
    private Field field;

    @AfterEach
    void close() {
        if (field != null) {
            field.close();
        }
    }

    private final List<Shot> shots = new ArrayList<>();

    private Weapon gun() {
        field.watching.onShot(Duration.ofSeconds(5), shots::add);
        return field.acting.weapon(field.tank("Gun"), Field.SHELL);
    }

    private MovingUpdater target() {
        return field.acting.create(
                field.edition.entityClass("GroundVehicle"),
                "Target",
                Field.TANK,
                Motion.of(new Vector3(400, 400, 0)).withOrientation(Rotation.ofEuler(Math.PI / 2, 0, 0)));
    }

    private Shot onlyShot() {
        field.run(6);
        assertThat(shots).hasSize(1);
        return shots.get(0);
    }

    private void send(String className, int event) {
        field.send(field.actor, className, "EventIdentifier=%04x 4100".formatted(event));
    }

    /** F and D tell which parts each shot has. */
    private Stream<String> story() {
        return shots.stream()
                .map(shot -> (shot.fire().isPresent() ? "F" : "")
                        + (shot.detonation().isPresent() ? "D" : ""));
    }

    @ParameterizedTest
    @EnumSource
    void aHitArrivesAsOneShot(Edition edition) {
        field = new Field(edition);
        MovingUpdater target = target();
        gun().fireAt(target, 1000).hit(target);
        Shot shot = onlyShot();
        assertThat(shot.hasHit(target)).isTrue();
        assertThat(List.of(shot.munitionType(), shot.position(), shot.shooter()))
                .containsExactly(
                        Optional.of(Field.SHELL),
                        Optional.of(new Vector3(400, 400, 0)),
                        field.acting.find(new EntityId(1, 1, 2)).map(HlaObject::name));
        assertThat(story()).containsExactly("FD");
    }

    @Test
    void aShotAtATargetHasItsDirectionAndRange() {
        field = new Field(Edition.RPR_2);
        gun().fireAt(target(), 1000);
        Interaction fire = onlyShot().fire().orElseThrow();
        assertThat(Parameters.read(fire, "InitialVelocityVector", Conversion.VECTOR))
                .contains(new Vector3(600, 800, 0));
        assertThat(Hex.of(fire, "FireControlSolutionRange")).isEqualTo("43fa0000");
    }

    @Test
    void aNearMissIsPlacedInTheTargetsAxes() {
        field = new Field(Edition.RPR_2);
        MovingUpdater target = target();
        gun().fireAt(target, 1000).detonate(Outcome.NEAR_ENTITY, new Vector3(400, 403, 0));
        Shot shot = onlyShot();
        Vector3 offset = Parameters.read(
                        shot.detonation().orElseThrow(), "RelativeDetonationLocation", Conversion.VECTOR)
                .orElseThrow();
        assertThat(offset.minus(new Vector3(3, 0, 0)).length()).isLessThan(1e-6);
        assertThat(shot.hasHit(target)).isFalse();
    }

    @Test
    void eventsCountFromOneAndWrapToOne() {
        field = new Field(Edition.RPR_2);
        List<Interaction> fires = field.listenTo("WeaponFire");
        Weapon gun = field.acting.weapon(field.tank("Gun"), Field.SHELL);
        for (int shot = 0; shot <= 0xFFFF; shot++) {
            gun.fire(Vector3.ZERO);
            field.federation.tick();
        }
        assertThat(Stream.of(0, 0xFFFE, 0xFFFF)
                        .map(i -> Hex.of(fires.get(i), "EventIdentifier").substring(0, 4)))
                .containsExactly("0001", "ffff", "0001");
    }

    @ParameterizedTest
    @EnumSource
    void aTrackedRoundIsNamedInBothAndThenDeleted(Edition edition) {
        field = new Field(edition);
        MovingUpdater missile = field.acting.create(edition.entityClass("Munition"), "", Field.SHELL, Field.EASTWARD);
        gun().launch(missile).detonate(Outcome.DETONATION, Vector3.ZERO);
        Shot shot = onlyShot();
        assertThat(Stream.of(shot.fire(), shot.detonation())
                        .map(part -> Parameters.objectName(part.orElseThrow(), "MunitionObjectIdentifier")))
                .containsOnly(Optional.of(missile.name()));
        assertThat(missile.isRemoved()).isTrue();
    }

    @Test
    void anExtensionsFireIsSentAndReceivedAsItself() {
        field = new Field(Edition.RPR_2);
        gun().with(field.edition.interaction("Salvo", "Charge=00000007", "FuseType=03e8"))
                .fire(Vector3.ZERO)
                .detonate(Outcome.DUD, Vector3.ZERO);
        Shot shot = onlyShot();
        assertThat(List.of(
                        Hex.of(shot.fire().orElseThrow(), "Charge"),
                        Hex.of(shot.detonation().orElseThrow(), "FuseType")))
                .containsExactly("00000007", "03e8");
    }

    @Test
    void aDetonationWithoutItsFireComesAtOnce() {
        field = new Field(Edition.RPR_2);
        gun();
        send("MunitionDetonation", 1);
        assertThat(story()).containsExactly("D");
    }

    @Test
    void aFireWithoutItsDetonationComesAfterTheLongestFlight() {
        field = new Field(Edition.RPR_2);
        gun().fire(Vector3.ZERO);
        field.run(4.9);
        assertThat(shots).isEmpty();
        field.run(0.2);
        assertThat(story()).containsExactly("F");
    }

    @Test
    void aFireThatWasOvertakenIsNoSecondShot() {
        field = new Field(Edition.RPR_2);
        gun();
        send("MunitionDetonation", 1);
        send("WeaponFire", 1);
        assertThat(onlyShot().detonation()).isPresent();
    }

    @Test
    void interleavedEventsAreKeptApart() {
        field = new Field(Edition.RPR_2);
        gun();
        send("WeaponFire", 1);
        send("WeaponFire", 2);
        send("MunitionDetonation", 2);
        field.run(6);
        assertThat(shots.stream().map(shot -> Hex.of(shot.fire().orElseThrow(), "EventIdentifier")))
                .containsExactly("00024100", "00014100");
        assertThat(story()).containsExactly("FD", "F");
    }

    @Test
    void aPeerThatRepeatsOneIdentifierLosesNoShot() {
        field = new Field(Edition.RPR_2);
        gun();
        List.of("WeaponFire", "WeaponFire", "MunitionDetonation", "WeaponFire").forEach(type -> send(type, 1));
        field.run(6);
        assertThat(story()).containsExactly("F", "FD", "F");
    }

    @Test
    void anArmourPiercingHitIsAHit() {
        field = new Field(Edition.RPR_2);
        gun();
        field.send(field.actor, "MunitionDetonation", "DetonationResultCode=0a");
        assertThat(onlyShot().outcome()).contains(Outcome.ENTITY_IMPACT);
    }

    @Test
    void anImpactNeedsATarget() {
        field = new Field(Edition.RPR_2);
        Round round = gun().fire(Vector3.ZERO);
        assertThatThrownBy(() -> round.detonate(Outcome.ENTITY_IMPACT, Vector3.ZERO))
                .hasMessageContaining("has no target");
    }

    @Test
    void aDeletedMunitionIsNotLaunched() {
        field = new Field(Edition.RPR_2);
        MovingUpdater shell =
                field.acting.create(field.edition.entityClass("Munition"), "", Field.SHELL, Field.EASTWARD);
        Weapon gun = field.acting.weapon(field.tank("A"), Field.SHELL);
        shell.delete();
        assertThatIllegalStateException().isThrownBy(() -> gun.launch(shell)).withMessageContaining("is gone");
    }
}
