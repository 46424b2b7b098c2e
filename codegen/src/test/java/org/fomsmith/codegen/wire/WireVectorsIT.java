package org.fomsmith.codegen.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.JavaValues;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.dynamic.Value;
import org.fomsmith.dynamic.ValueType;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Doubles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Expected bytes from independent encoders, through generated code and through the dynamic codecs. */
class WireVectorsIT {
    private static final HexFormat HEX = HexFormat.of();
    /** Where no form is Pitch's, the reading that follows the standard's one rule of alignment. */
    private static final Set<String> READINGS_WITHOUT_PITCH =
            Set.of("from the whole value", "widest member", "length and alternative aligned");

    @TempDir
    private static Path folder;

    private static final Map<String, Compiled> FOMS = new HashMap<>();
    private static final Map<Compiled, DynamicFom> DYNAMIC = new HashMap<>();

    private static Compiled fom(boolean rpr) throws IOException {
        String file = rpr ? "rpr2.jsonl" : "cases.jsonl";
        if (!FOMS.containsKey(file)) {
            Set<String> types = new TreeSet<>();
            cases(file).forEach(each -> types.add(each.get("type").getAsString()));
            cases("disputed.jsonl").stream()
                    .filter(each -> isRpr(each) == rpr)
                    .forEach(each -> types.add(each.get("type").getAsString()));
            List<Path> modules = new ArrayList<>(
                    rpr ? Shared.set("rpr2-modules") : List.of(Shared.path("vectors/wire/WireCases.xml")));
            modules.add(FomXml.write(folder, "Probe.xml", FomXml.probe(types)));
            FOMS.put(file, new Compiled(folder, modules));
            DYNAMIC.put(
                    FOMS.get(file),
                    DynamicFom.builder(modules.toArray(Path[]::new)).read());
        }
        return FOMS.get(file);
    }

    private static boolean isRpr(JsonObject disputed) {
        return disputed.get("fom").getAsString().startsWith("RPR");
    }

    private static List<JsonObject> cases(String file) throws IOException {
        return Files.readAllLines(Shared.path("vectors/wire/" + file)).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    @TestFactory
    List<DynamicTest> agreedCases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (boolean rpr : List.of(false, true)) {
            Compiled fom = fom(rpr);
            for (JsonObject each : cases(rpr ? "rpr2.jsonl" : "cases.jsonl")) {
                tests.add(dynamicTest(
                        each.get("id").getAsString(),
                        () -> assertBothWays(fom, each, each.get("hex").getAsString())));
            }
        }
        assertThat(tests).hasSize(229);
        return tests;
    }

    @TestFactory
    Stream<DynamicTest> disputedCases() throws IOException {
        return cases("disputed.jsonl").stream()
                .map(each -> dynamicTest(each.get("id").getAsString(), () -> {
                    Compiled fom = fom(isRpr(each));
                    List<JsonObject> candidates = each.getAsJsonArray("candidates").asList().stream()
                            .map(JsonElement::getAsJsonObject)
                            .toList();
                    String written = candidates.stream()
                            .filter(candidate ->
                                    candidate.get("produced_by").toString().contains("pitch")
                                            || READINGS_WITHOUT_PITCH.contains(
                                                    candidate.get("reading").getAsString()))
                            .map(candidate -> candidate.get("hex").getAsString())
                            .findFirst()
                            .orElseThrow();
                    Object value = assertBothWays(fom, each, written);

                    Codec<Object> codec = fom.codec(each.get("type").getAsString());
                    for (JsonObject candidate : candidates) {
                        String hex = candidate.get("hex").getAsString();
                        if (written.startsWith(hex)) {
                            assertThat(codec.decode(HEX.parseHex(hex)))
                                    .as("the forms differ only at the end")
                                    .isEqualTo(value);
                        } else {
                            assertThatThrownBy(
                                            () -> codec.decode(HEX.parseHex(hex)),
                                            "an incompatible form is not misread")
                                    .isInstanceOf(DecodeException.class);
                        }
                    }
                }));
    }

    @Test
    void anEmptyArrayOfDoublesIsAcceptedWithAndWithoutPadding() throws IOException {
        Codec<Object> codec = fom(false).codec("Float64Array");

        assertThat(codec.decode(new byte[8]))
                .isEqualTo(codec.decode(new byte[4]))
                .isEqualTo(Doubles.of());
    }

    @Test
    void aWrongLengthBeforeAKnownAlternativeDoesNotMatter() throws IOException {
        String point = "4004000000000000400c0000000000004012000000000000";
        Codec<Object> codec = fom(true).codec("EnvironmentRecVariantStruct");

        assertThat(codec.decode(HEX.parseHex("000a00000000001c" + point)))
                .isEqualTo(codec.decode(HEX.parseHex("000a000000000018" + point)));
    }

    @Test
    void faultsReportedOfOtherRprImplementationsAreAbsent() throws IOException {
        Compiled rpr = fom(true);

        assertThat(rpr.codec("IsPartOfStruct").decode(new byte[24])).asString().contains("entityNumber=0");
        assertThat(rpr.run("""
                var id = new EntityIdentifierStruct(new FederateIdentifierStruct(1, 1), 65535);
                byte[] bytes = EntityIdentifierStruct.CODEC.encode(id);
                return List.of(bytes.length, EntityIdentifierStruct.CODEC.decode(bytes).entityNumber());""")).isEqualTo(List.of(6, 65535));
        assertThatThrownBy(
                        () -> rpr.run("return new EntityIdentifierStruct(new FederateIdentifierStruct(1, 1), 230318);"))
                .hasMessageContaining("EntityIdentifierStruct.EntityNumber");
    }

    private static Object assertBothWays(Compiled fom, JsonObject vector, String hex) {
        String type = vector.get("type").getAsString();
        Object value = new JavaValues(fom).of(type, vector.get("value"));
        Codec<Object> codec = fom.codec(type);

        assertThat(HEX.formatHex(codec.encode(value))).isEqualTo(hex);
        assertThat(codec.decode(HEX.parseHex(hex))).isEqualTo(codec.checked(value, type));
        ValueType dynamic = DYNAMIC.get(fom).type(type);
        Value tree = dynamic.parse(vector.get("value").toString());
        assertThat(HEX.formatHex(dynamic.codec().encode(tree)))
                .as("the dynamic codec")
                .isEqualTo(hex);
        assertThat(dynamic.codec().decode(HEX.parseHex(hex))).isEqualTo(tree);
        return value;
    }
}
