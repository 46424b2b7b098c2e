package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.codegen.support.Shared;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** RPR 2.0 as a library, NETN on top of it, and a project on top of both. */
class PublicLibrariesIT {
    private static Run rpr;
    private static Run project;

    @TempDir
    private static Path shared;

    @TempDir
    private Path folder;

    private static Path[] netnModules(String set) throws IOException {
        return Shared.set(set).stream()
                .filter(file -> file.getFileName().toString().startsWith("NETN"))
                .toArray(Path[]::new);
    }

    private static Path trainerTank(Path folder, String... between) throws IOException {
        String type = objectClass("TrainerTank", attribute("Target", "EntityTypeStruct"));
        for (String name : Stream.concat(
                        Stream.of(between), Stream.of("GroundVehicle", "Platform", "PhysicalEntity", "BaseEntity"))
                .toList()) {
            type = objectClass(name, type);
        }
        return FomXml.write(folder, "Trainer.xml", objects(type));
    }

    /** Not before all tests, where the lack of public FOMs would hide that they are skipped. */
    @BeforeEach
    void buildOnce() throws Exception {
        if (project == null) {

            rpr = new Run(shared, "rpr", Shared.path("corpus/sets/rpr2-modules")).build();
            Run netn = new Run(shared, "netn", netnModules("netn3"))
                    .dependingOn(rpr)
                    .build();
            project = new Run(shared, "school", trainerTank(shared, "NETN_GroundVehicle"))
                    .dependingOn(rpr, netn)
                    .build();
        }
    }

    @Test
    void oneNewClassOnRprAddsThreeSourceFiles() throws Exception {
        assertThat(new Run(folder, "one", trainerTank(folder))
                        .dependingOn(rpr)
                        .build()
                        .sources())
                .containsExactly("one/One.java", "one/objects/TrainerTank.java", "one/objects/TrainerTankProxy.java");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSubscriptionToRprsClassSeesAnObjectOfTheThirdLevel(boolean onPortico) throws IOException {
        if (onPortico) {
            assertThat(Exchange.portico()).isNotNull();
        }
        assertThat(project.run("""
                var rti = %s;
                try (var receiver = Ambassador.builder(Rpr.FOM).rti(rti).federation("Levels").join();
                        var sender = Ambassador.builder(School.FOM).rti(rti).federation("Levels").join()) {
                    var vehicles = receiver.subscribe(GroundVehicle.CLASS);
                    receiver.tick();
                    TrainerTank.Updater tank = sender.publish(TrainerTank.CLASS).register("T-1");
                    tank.setEntityType(new EntityTypeStruct(1, 1, 225, 1, 1, 3, 0));
                    tank.setCallsign("Pupil");
                    sender.tick();
                    receiver.await(java.time.Duration.ofSeconds(20), "the tank", () -> vehicles.stream().anyMatch(GroundVehicle::hasEntityType));
                    return vehicles.iterator().next().getEntityType().countryCode();
                }""".formatted(
                                onPortico ? "org.fomsmith.rti.ieee1516e.Ieee1516eRti.find()" : "EmbeddedRti.create()")))
                .isEqualTo(225);
    }

    @Test
    void netn4AddsToRprsClassesAndIsToldWhatToDo() throws IOException {
        assertThat(new Run(folder, "netn", netnModules("netn4-hla4"))
                        .dependingOn(rpr)
                        .refusal())
                .contains(
                        "NETN-BASE.xml:63:13: This adds the attribute HLAobjectRoot.UniqueId",
                        "generate all modules here");
    }

    @Test
    void netn4WithRprInOneLibraryIsExtended() throws Exception {
        Run both = new Run(folder, "netn", Shared.path("corpus/sets/netn4-hla4"))
                .with(each -> each.includes(List.of("GroundVehicle")))
                .build();
        Run run = new Run(folder, "one", trainerTank(folder)).dependingOn(both).build();

        assertThat(run.run("return TrainerTank.CLASS.members().contains(BaseEntity.CALLSIGN);"))
                .isEqualTo(true);
    }
}
