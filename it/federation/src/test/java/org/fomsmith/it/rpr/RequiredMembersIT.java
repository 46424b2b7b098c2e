package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.fomsmith.it.recording.Fomsmith;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.recording.Recorder;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.model.MovingUpdater;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens when a federate sends less than its FOM requires. */
class RequiredMembersIT {
    private Field field;

    @AfterEach
    void close() {
        if (field != null) {
            field.close();
        }
    }

    @TempDir
    private Path folder;

    private MovingUpdater bareTank() {
        MovingUpdater tank =
                field.actor.publish(field.edition.entityClass("GroundVehicle")).register();
        tank.move(Field.EASTWARD);
        return tank;
    }

    @Test
    void eachIncompleteClassCostsOneWarning() {
        field = new Field(Edition.RPR_2);
        try (Warnings warnings = new Warnings()) {
            for (int round = 0; round < 2; round++) {
                bareTank();
                field.send(field.actor, "WeaponFire", "FuseType=0000");
            }
            assertThat(warnings.lines)
                    .satisfiesExactly(
                            fire -> assertThat(fire)
                                    .contains(
                                            "A WeaponFire is sent without the required EventIdentifier, FiringLocation,")
                                    .doesNotContain("FuseType"),
                            tank -> assertThat(tank).contains("without the required EntityType, EntityIdentifier."));
        }
    }

    @Test
    void byChoiceAnIncompleteInteractionIsRefused() {
        field = new Field(Edition.RPR_3, AmbassadorBuilder::enforceRequiredMembers);
        assertThatThrownBy(() -> field.send(field.actor, "WeaponFire"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("MunitionType");
    }

    @Test
    void byChoiceEachIncompleteObjectIsOneProblem() {
        field = new Field(Edition.RPR_2, AmbassadorBuilder::enforceRequiredMembers);
        bareTank();
        bareTank();
        field.run(20);
        assertThat(field.federation.takeProblems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.INCOMPLETE_OBJECT, Problem.Kind.INCOMPLETE_OBJECT);
    }

    private String audit(Runnable script) throws IOException {
        Path file = folder.resolve("take.db");
        try (Recorder recorder = Recorder.start(field.edition.fom(), file, field.federation::join)) {
            field.settle();
            script.run();
            field.run(4);
            assertThat(recorder.isRecording()).isTrue();
        }
        return Fomsmith.run("audit", file).out();
    }

    @ParameterizedTest
    @EnumSource
    void theAuditNamesWhatAPeerLeavesOut(Edition edition) throws IOException {
        field = new Field(edition);
        assertThat(audit(() -> {
                    bareTank();
                    field.send(field.actor, "WeaponFire", "FuseType=0000");
                }))
                .contains(
                        "GroundVehicle.EntityIdentifier: a required member is missing",
                        "WeaponFire.WarheadType: a required")
                .doesNotContain("Spatial", "FuseType");
    }

    @Test
    void theAuditWaitsForALaterUpdate() throws IOException {
        field = new Field(Edition.RPR_2);
        assertThat(audit(() -> {
                    MovingUpdater tank = bareTank();
                    field.run(1);
                    Hex.set(tank, "EntityType", "010100e101010300");
                    field.acting.adopt(tank);
                }))
                .startsWith("No findings");
    }
}
