package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.interactionClass;
import static org.fomsmith.codegen.support.FomXml.interactions;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.parameter;
import static org.fomsmith.codegen.support.FomXml.tag;
import static org.fomsmith.codegen.support.FomXml.types;
import static org.fomsmith.codegen.support.FomXml.variant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Javac;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A library of vehicles, and projects that depend on it. */
class LibrariesTest {
    private static final String TWO_FEDERATES = """
            var rti = EmbeddedRti.create();
            try (var sender = Ambassador.builder(%1$s.FOM).rti(rti).federation("F").join();
                    var receiver = Ambassador.builder(%2$s.FOM).rti(rti).federation("F").join()) {
                %3$s
            }""";

    private static Path fleetModule;
    private static Run fleet;
    private static Run trainer;

    @TempDir
    private Path folder;

    @BeforeAll
    static void build(@TempDir Path shared) throws Exception {
        fleetModule = FomXml.write(
                shared,
                "Fleet.xml",
                objects(
                        objectClass(
                                "Vehicle",
                                attribute("Position", "Vector"),
                                attribute("Velocity", "Vector"),
                                attribute("Id", "Guid"),
                                objectClass("Truck", attribute("Load", "Cargo"))),
                        objectClass("Depot", attribute("Stock", "Shelf"))),
                interactions(interactionClass("Signal", parameter("Level", "int"), parameter("From", "Guid"))),
                types(
                        fixedRecord("Vector", "X:HLAfloat64BE", "Y:HLAfloat64BE", "Z:HLAfloat64BE"),
                        enumeration("Fuel", "HLAoctet", "Diesel=1", "Petrol=2"),
                        variant("Cargo", "Fuel", "HLAvariantRecord", "Diesel:Litres:HLAinteger32BE"),
                        fixedRecord("Shelf", "Fuel:Fuel", "Rest:Tail"),
                        array("Tail", "HLAoctet", "Dynamic", "RPRlengthlessArray"),
                        array("Guid", "HLAbyte", "16", "HLAfixedArray")),
                tag("switches", "<autoProvide isEnabled='false'/>"));
        fleet = new Run(shared, "fleet", fleetModule)
                .with(each -> each.excludes(List.of("Depot"))
                        .aliases(List.of("int = HLAinteger32BE"))
                        .renames(List.of("Truck = Lorry", "Vector.X = East", "Signal.Level = Strength"))
                        .codecs(List.of("Guid = java.util.UUID")))
                .build();
        Path module = FomXml.write(
                shared,
                "Trainer.xml",
                objects(objectClass(
                        "Vehicle",
                        objectClass(
                                "Truck",
                                objectClass("Trainer", attribute("Lesson", "Lesson"), attribute("Pupil", "Guid"))))),
                interactions(interactionClass("Signal", interactionClass("Horn", parameter("Strength", "int")))),
                types(fixedRecord("Lesson", "Step:HLAoctet", "Goal:Vector", "Load:Cargo")));
        trainer = new Run(shared, "school", module).dependingOn(fleet).build();
    }

    private Run project(String... sections) throws IOException {
        return new Run(folder, "project", FomXml.write(folder, "Project.xml", sections)).dependingOn(fleet);
    }

    private static String belowVehicle(String... content) {
        return objects(objectClass("Vehicle", objectClass("Van", content)));
    }

    @Test
    void anExtensionHoldsOnlyWhatItsModulesAdd() throws IOException {
        assertThat(trainer.sources().stream().filter(path -> path.startsWith("school/")))
                .containsExactly(
                        "school/School.java",
                        "school/interactions/Horn.java",
                        "school/objects/Trainer.java",
                        "school/objects/TrainerProxy.java",
                        "school/types/Lesson.java",
                        "school/types/LessonCodec.java");
        assertThat(trainer.out.resolve("school/fom").toFile().list()).containsExactly("Trainer.xml");
        assertThat(trainer.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Fleet, ''", "School, receiver.subscribe(Trainer.CLASS);"})
    void aSubscriptionToTheLibrarysClassSeesTheExtensionsObjectMove(String fom, String further) throws IOException {
        assertThat(trainer.run(TWO_FEDERATES.formatted("School", fom, further + """
                var vehicles = receiver.subscribe(Vehicle.CLASS);
                receiver.tick();
                Lorry.Updater lorry = sender.publish(Trainer.CLASS).register();
                lorry.move(Motion.of(new org.fomsmith.runtime.motion.Vector3(4, 5, 6)));
                sender.tick();
                receiver.tick();
                return vehicles.iterator().next().getPosition().east();""")))
                .isEqualTo(4.0);
    }

    @Test
    void aListenerToTheLibrarysInteractionHearsTheExtensions() throws IOException {
        assertThat(trainer.run(TWO_FEDERATES.formatted("School", "School", """
                List<Object> heard = new ArrayList<>();
                receiver.subscribe(Signal.CLASS, signal -> heard.add(signal.getStrength()));
                receiver.subscribe(Horn.CLASS, horn -> heard.add(horn.getStrength_2()));
                sender.publish(Horn.CLASS).send(Horn.builder().setStrength(3).setFrom(new UUID(1, 2)).setStrength_2(7).build());
                sender.tick();
                receiver.tick();
                return heard;""")))
                .isEqualTo(List.of(3, 7));
    }

    @Test
    void aFomListsItsLibrarysClassesAndThenItsOwn() throws IOException {
        assertThat(trainer.run("return School.FOM.classes();")).hasToString("[Vehicle, Truck, Signal, Trainer, Horn]");
    }

    @Test
    void aMemberNamesItsDataType() throws IOException {
        assertThat(trainer.run("return List.of(Trainer.PUPIL.typeName(), Trainer.POSITION.typeName());"))
                .isEqualTo(List.of("Guid", "Vector"));
    }

    @Test
    void aNewRecordLaysOutTheLibrarysTypes() throws IOException {
        assertThat(
                        trainer.run(
                                "return HexFormat.of().formatHex(Lesson.CODEC.encode(new Lesson(9, new fleet.types.Vector(1, 0, 0), new Cargo.Litres(5))));"))
                .isEqualTo("0900000000000000" + "3ff0000000000000" + "0".repeat(32) + "0100000000000005");
    }

    @Test
    void aThirdLevelExtendsBothBelowIt() throws Exception {
        Run third = project(objects(objectClass(
                        "Vehicle",
                        objectClass(
                                "Truck",
                                objectClass("Trainer", objectClass("Simulator", attribute("Next", "Lesson")))))))
                .dependingOn(trainer)
                .build();

        assertThat(
                        third.run(
                                "return List.of(Simulator.CLASS.isA(Trainer.CLASS), Simulator.CLASS.isA(Lorry.CLASS), Project.FOM.modules().size());"))
                .isEqualTo(List.of(true, true, 3));
    }

    @Test
    void whatTheLibraryHasPrunedIsGeneratedWhereItIsNeeded() throws Exception {
        Run run = project(objects(objectClass("Depot", objectClass("Pump", attribute("Fuel", "Fuel")))))
                .build();

        assertThat(run.sources())
                .contains("project/objects/Depot.java", "project/types/Shelf.java")
                .doesNotContain("project/types/Fuel.java");
    }

    @Test
    void aNewRecordCanCountALibrarysLengthlessArray() throws Exception {
        Run whole = new Run(folder, "whole", fleetModule)
                .with(each -> each.aliases(List.of("int = HLAoctet")))
                .build();
        Run run = new Run(
                        folder,
                        "project",
                        FomXml.write(
                                folder,
                                "P.xml",
                                types(fixedRecord("Box", "Size:HLAoctet", "Items:Tail", "End:HLAoctet"))))
                .dependingOn(whole)
                .with(each -> each.counts(List.of("Box.Items = Size")))
                .build();

        assertThat(run.run("return Box.CODEC.decode(new byte[] {2, 7, 8, 9}).end();"))
                .isEqualTo(9);
    }

    @Test
    void aMappingTakesItsNativeClassesFromOneLibraryAndItsFomFromAnother() throws Exception {
        Run natives = new Run(
                        folder,
                        "natives",
                        FomXml.write(
                                folder,
                                "Natives.xml",
                                interactions(interactionClass("Beep", parameter("Volume", "HLAoctet")))))
                .build();
        Path mapping = Files.writeString(folder.resolve("mapping.txt"), """
                <mapping version="1" nativePackage="natives">
                  <interaction native="Beep" fom="Horn"><member native="Volume" fom="Level"/></interaction>
                </mapping>""");
        Run mapped = new Run(folder, "mapped")
                .dependingOn(natives, fleet, trainer)
                .with(each -> each.libraries(List.of("school")).mappingFile(mapping))
                .build();

        assertThat(mapped.run(TWO_FEDERATES.formatted("MappedMapping", "Fleet", """
                List<Object> heard = new ArrayList<>();
                receiver.subscribe(Signal.CLASS, signal -> heard.add(signal.getStrength()));
                sender.publish(Beep.CLASS).send(Beep.builder().setVolume(11).build());
                sender.tick();
                receiver.tick();
                return heard;""")))
                .isEqualTo(List.of(11));
    }

    static Stream<List<String>> changes() {
        return Stream.of(
                List.of(
                        objects(objectClass("Vehicle", attribute("Paint", "Fuel"))),
                        "adds the attribute Vehicle.Paint",
                        "in a subclass"),
                List.of(
                        objects(objectClass("Depot", attribute("Paint", "Fuel"))),
                        "adds the attribute Depot.Paint",
                        "in a subclass"),
                List.of(objects(attribute("Paint", "Fuel")), "adds the attribute HLAobjectRoot.Paint", "in a subclass"),
                List.of(
                        interactions(interactionClass("Signal", parameter("Paint", "Fuel"))),
                        "adds the parameter Signal.Paint",
                        "in a subclass"),
                List.of(types(enumeration("Fuel", "", "Coal=9")), "adds the enumerator Fuel.Coal", "of(9)"),
                List.of(
                        types(variant("Cargo", "", "", "Petrol:Cans:HLAoctet")),
                        "adds the alternative Cargo.Cans",
                        "a variant of your own"));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeToTheLibraryIsRefusedAtItsLine(List<String> change) throws IOException {
        assertThat(project(change.get(0)).refusal())
                .containsPattern("Project\\.xml:\\d+:\\d+: This ")
                .contains("1 error(s)", change.get(1), change.get(2), "the library fleet", "[changes-library]");
    }

    static Stream<Map.Entry<String, UnaryOperator<Codegen.Builder>>> rulesForTheLibrary() {
        return Stream.of(
                Map.entry("Move the rule to the library", each -> each.renames(List.of("Vehicle = Car"))),
                Map.entry("without that codec", each -> each.codecs(List.of("Vector = a.B"))),
                Map.entry("without that alias", each -> each.aliases(List.of("Fuel = HLAoctet"))),
                Map.entry("Write either none or packages", each -> each.libraries(List.of("none", "fleet"))),
                Map.entry("Put the rule there", each -> each.motions(List.of("Vehicle: none"))),
                Map.entry("Leave it a Cargo", each -> each.members(List.of("Truck.Load = HLAoctet"))),
                Map.entry("The nearest name is fleet", each -> each.libraries(List.of("feet"))));
    }

    @ParameterizedTest
    @MethodSource("rulesForTheLibrary")
    void aRuleThatWouldChangeTheLibraryIsRefused(Map.Entry<String, UnaryOperator<Codegen.Builder>> rule)
            throws IOException {
        assertThat(project(belowVehicle()).with(rule.getValue()).refusal()).contains(rule.getKey());
    }

    @Test
    void aSwitchThatTheLibraryHasOffStaysOffWithAWarning() throws Exception {
        Run run = project(belowVehicle(), tag("switches", "<autoProvide isEnabled='true'/>"))
                .generate();

        assertThat(run.warnings).singleElement().asString().contains("autoProvide stays off");
        assertThat(run.text("project/fom/Project.xml")).doesNotContain("switches");
    }

    @Test
    void aProjectWithItsOwnCopyOfTheModulesKeepsItsNamesAndIsToldOfTheLibrary() throws Exception {
        Run run = new Run(folder, "project", fleetModule)
                .dependingOn(fleet)
                .with(each -> each.aliases(List.of("int = HLAoctet")))
                .generate();

        assertThat(run.sources()).contains("project/objects/Vehicle.java");
        assertThat(run.info).anyMatch(line -> line.contains("The package fleet has generated Vehicle too"));
    }

    @Test
    void aLibrarysClassUnderTheWrongSuperclassGetsAWarning() throws Exception {
        Run run = project(objects(objectClass("Truck", objectClass("Tipper", attribute("Load", "Cargo")))))
                .generate();

        assertThat(run.warnings)
                .singleElement()
                .asString()
                .contains("write the whole path HLAobjectRoot.Vehicle.Truck");
    }

    @Test
    void aPackageOfTheSameBuildIsPointedOutButNotExtended() throws Exception {
        Run run = new Run(folder, "tests", FomXml.write(folder, "Tests.xml", belowVehicle()))
                .with(each -> each.generatedEarlier("fleet", fleet.out))
                .generate();

        assertThat(run.sources()).contains("tests/objects/Vehicle.java");
        assertThat(run.info).anyMatch(line -> line.contains("The package fleet has generated Vehicle too"));
    }

    @Test
    void aMissingJarIsAnErrorWhereTheModulesLeaveAClassOpen() throws IOException {
        assertThat(project(belowVehicle())
                        .with(each -> each.classPath(List.of(folder.resolve("fleet.jar"))))
                        .refusal())
                .contains("do not define HLAobjectRoot.Vehicle", "fleet.jar is not there", "[bad-library]");
    }

    @Test
    void aMissingJarIsPassedOverWhereTheModulesStandAlone() throws Exception {
        Run run = project(objects(objectClass("Kite")))
                .with(each -> each.classPath(List.of(folder.resolve("fleet.jar"))));

        assertThat(run.generate().info).anyMatch(line -> line.contains("fleet.jar is not there"));
    }

    @Test
    void noneKeepsALibraryOut() throws Exception {
        assertThat(project(belowVehicle())
                        .with(each -> each.libraries(List.of("none")))
                        .generate()
                        .sources())
                .contains("project/objects/Vehicle.java");
    }

    @Test
    void twoLibrariesOfOneClassAreRefusedByName() throws Exception {
        Run twin = new Run(folder, "twin", fleetModule)
                .with(each -> each.aliases(List.of("int = HLAoctet")))
                .generate();

        assertThat(project(belowVehicle()).dependingOn(twin).refusal())
                .contains("fleet and twin have each generated the class HLAobjectRoot.Vehicle", "libraries()");
    }

    @Test
    void aLibraryWithoutTheOneThatItExtendsIsRefused() throws IOException {
        Run run = new Run(folder, "project", FomXml.write(folder, "P.xml", belowVehicle())).dependingOn(trainer);

        assertThat(run.refusal()).contains("It extends fleet, which no dependency has");
    }

    @Test
    void aDescriptionOfALaterVersionIsRefused() throws Exception {
        Run later = new Run(folder, "later", FomXml.write(folder, "Later.xml", belowVehicle())).generate();
        String description = "META-INF/fomsmith/later.xml";
        Files.writeString(
                later.out.resolve(description), later.text(description).replace("version=\"1\"", "version=\"2\""));

        assertThat(new Run(folder, "p")
                        .dependingOn(later)
                        .with(each -> each.libraries(List.of("later")))
                        .refusal())
                .contains("later.xml:2:1", "needs a later Fomsmith");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "receiver.subscribe(fleet.objects.Vehicle.CLASS); receiver.subscribe(Van.CLASS);",
                "receiver.subscribe(Van.CLASS); receiver.subscribe(fleet.objects.Vehicle.CLASS);",
                "receiver.subscribe(fleet.interactions.Signal.CLASS, each -> {}); receiver.subscribe(Bell.CLASS, each -> {});"
            })
    void anAmbassadorRefusesAClassAndItsSuperclassFromUnrelatedPackages(String subscriptions) throws Exception {
        Run alone = project(
                        belowVehicle(attribute("Doors", "HLAoctet")),
                        interactions(
                                interactionClass("Signal", interactionClass("Bell", parameter("Pitch", "HLAoctet")))))
                .with(each -> each.libraries(List.of("none")))
                .build();

        assertThatThrownBy(
                        () -> alone.run(TWO_FEDERATES.formatted("Fleet", "Project", subscriptions + "return sender;")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageFindingMatch(
                        "(Vehicle.Van|Signal.Bell) and its superclass (Vehicle|Signal) come from two generated packages");
    }

    @Test
    void anExtensionOnALibraryWhoseClassHasGrownSaysSo() throws Exception {
        Path more = FomXml.write(folder, "More.xml", objects(objectClass("Vehicle", attribute("Paint", "HLAoctet"))));
        Run grown = new Run(folder, "fleet", fleetModule, more)
                .with(each -> each.aliases(List.of("int = HLAoctet")).renames(List.of("Truck = Lorry")))
                .build();

        assertThatThrownBy(() -> new Javac(List.of(trainer.out, grown.out)).load("school.objects.Trainer"))
                .rootCause()
                .hasMessageContainingAll("Trainer was generated for a version of its library", "Generate it again");
    }
}
