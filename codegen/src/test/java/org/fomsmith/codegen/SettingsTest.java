package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.prune.Selection;
import org.fomsmith.runtime.codec.Codec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users can configure in place of editing their FOM. */
public class SettingsTest {
    private static final GeneratorOptions OPTIONS = GeneratorOptions.of(Compiled.PACKAGE);
    private static final Path SAMPLE = Path.of("src/test/fom/every-kind-2010.xml");

    /** A user's own type for the sample's Position. */
    public record Spot(String hex) {
        public static final Codec<Spot> CODEC = Codec.of(
                "Spot",
                bytes -> new Spot(HexFormat.of().formatHex(bytes)),
                spot -> HexFormat.of().parseHex(spot.hex()));
    }

    @TempDir
    private Path folder;

    private static GeneratorOptions selecting(List<String> includes, List<String> excludes) {
        return OPTIONS.withParser(ParserOptions.DEFAULTS.withSelection(new Selection(includes, excludes, false)));
    }

    private static List<String> classesOf(GeneratorOptions options, Path... modules) {
        return Generator.generate(List.of(modules), options, new Diagnostics())
                .orElseThrow()
                .sources()
                .keySet()
                .stream()
                .map(path -> path.replaceAll(".*/|\\.java", ""))
                .filter(name -> !name.matches(".*(Codec|Proxy)|Model"))
                .toList();
    }

    private static List<String> errorsOf(GeneratorOptions options) {
        Diagnostics diagnostics = new Diagnostics();
        assertThat(Generator.generate(List.of(SAMPLE), options, diagnostics)).isEmpty();
        return diagnostics.all().stream().map(Diagnostic::toString).toList();
    }

    @Test
    void patternsSelectClassesAndPruneTheTypesThatTheyDoNotReach() {
        assertThat(classesOf(selecting(List.of("Vehicle"), List.of()), SAMPLE))
                .containsExactlyInAnyOrder("Vehicle", "Position", "Fuel");
        assertThat(classesOf(selecting(List.of("Vehicle.**"), List.of()), SAMPLE))
                .contains("Vehicle", "Truck", "Cargo")
                .doesNotContain("Order");
        assertThat(classesOf(selecting(List.of("**"), List.of("Veh*")), SAMPLE))
                .contains("Order", "Rush")
                .doesNotContain("Truck", "Cargo", "HLAmanager");
        assertThat(errorsOf(selecting(List.of("Vehicel"), List.of("X.*"))))
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("<excludes>: The pattern \"X.*\" matches no class"),
                        error -> assertThat(error).startsWith("<includes>").contains("nearest name is Vehicle"));
    }

    @Test
    void aFaultIsAnErrorOnlyWhileASelectedClassReachesIt() throws IOException {
        Path broken = FomXml.write(folder, "Broken.xml", FomXml.objects(objectClass("Odd", attribute("Size", "int"))));
        Diagnostics diagnostics = new Diagnostics();

        assertThat(Generator.generate(List.of(SAMPLE, broken), OPTIONS, new Diagnostics()))
                .isEmpty();
        assertThat(Generator.generate(List.of(SAMPLE, broken), selecting(List.of(), List.of("Odd")), diagnostics))
                .isPresent();
        assertThat(diagnostics.warningLines()).singleElement().asString().contains("Broken.xml", "int");
    }

    @Test
    void anAliasSuppliesOrReplacesAType() throws IOException {
        Path module = FomXml.write(folder, "Odd.xml", FomXml.probe(List.of("int", "Position")));
        List<String> aliases = List.of("int = HLAinteger16LE", "Position = HLAASCIIstring");

        Compiled fom = new Compiled(
                folder, List.of(SAMPLE, module), OPTIONS.withParser(ParserOptions.DEFAULTS.withAliases(aliases)));

        assertThat(fom.codec("int").encode(1)).containsExactly(1, 0);
        assertThat(fom.codec("Position").encode("a")).containsExactly(0, 0, 0, 1, 'a');
        assertThat(errorsOf(OPTIONS.withParser(ParserOptions.DEFAULTS.withAliases(List.of("int = HLAinteger16")))))
                .singleElement()
                .asString()
                .contains("<aliases>", "HLAinteger16BE");
    }

    @Test
    void renamesChangeJavaNamesAndNotTheWire() throws IOException {
        Compiled fom = new Compiled(
                folder,
                List.of(SAMPLE),
                OPTIONS.withRenames(List.of(
                        "Truck = Lorry",
                        "Vehicle.Plate = Registration",
                        "types.Position = Place",
                        "Position.X = East",
                        "Fuel.Diesel = Oil",
                        "Cargo.Litres = Volume")));

        assertThat(
                        fom.run(
                                "return List.of(Lorry.CLASS.name(), Lorry.REGISTRATION.name(), new Place(1, 2).east(), new Cargo.Volume(1).discriminant() == Fuel.OIL);"))
                .isEqualTo(List.of("HLAobjectRoot.Vehicle.Truck", "Plate", 1.0, true));
        assertThat(errorsOf(OPTIONS.withRenames(List.of("Position = Place", "Vehicle.Plat = X", "Truck = 2x", "oops"))))
                .satisfiesExactly(
                        error -> assertThat(error).contains("\"oops\" is no rule"),
                        error -> assertThat(error).contains("HLAobjectRoot.Vehicle.Position, types.Position"),
                        error -> assertThat(error).contains("nearest name is Vehicle.Plate"),
                        error -> assertThat(error).contains("\"2x\" is not a Java name"));
    }

    @Test
    void anOwnCodecServesAloneInsideOtherTypesAndForProse() throws IOException {
        Path module = FomXml.write(
                folder,
                "Own.xml",
                FomXml.probe(List.of("Pair", "Pairs", "Prose")),
                FomXml.types(
                        FomXml.fixedRecord("Pair", "A:HLAoctet", "B:HLAinteger16BE"),
                        FomXml.array("Pairs", "Pair", "Dynamic", "HLAvariableArray"),
                        FomXml.array("Prose", "HLAoctet", "Dynamic", "As agreed")));
        String spot = Spot.class.getCanonicalName();

        Compiled fom = new Compiled(
                folder,
                List.of(module),
                OPTIONS.withCodecs(List.of("Pair = " + spot, "Prose = " + spot + " via " + spot + ".CODEC")));

        assertThat(fom.warnings).isEmpty();
        assertThat(fom.codec("Prose").decode(new byte[] {1})).isEqualTo(new Spot("01"));
        byte[] bytes = HexFormat.of().parseHex("000000020100000203000004");
        assertThat(fom.codec("Pairs").decode(bytes)).isEqualTo(List.of(new Spot("01000002"), new Spot("03000004")));
        assertThat(fom.codec("Pairs").encode(fom.codec("Pairs").decode(bytes))).isEqualTo(bytes);
        assertThat(errorsOf(OPTIONS.withCodecs(List.of("Fuel = " + spot))))
                .singleElement()
                .asString()
                .contains("decides how Cargo is read");
    }

    @Test
    void managementClassesAreGeneratedOnRequest() throws IOException {
        Compiled fom = new Compiled(
                folder,
                List.of(SAMPLE),
                OPTIONS.withParser(ParserOptions.DEFAULTS.withSelection(new Selection(List.of(), List.of(), true))));

        assertThat(
                        fom.run(
                                "return HLAreportFederateLost.builder().setHLAfederateName(\"a\").build().toString() + com.example.model.objects.HLAfederate.HLA_FEDERATE_NAME + Truck.CLASS;"))
                .isEqualTo("HLAreportFederateLost[HLAfederateName=a]HLAfederate.HLAfederateNameTruck");
    }
}
