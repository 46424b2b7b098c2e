package org.fomsmith.codegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** One FOM, saved in many ways, gives the same Java. */
class AsPeopleSaveThemTest {
    @TempDir
    private Path folder;

    private static String sample() throws IOException {
        return Files.readString(Path.of("src/test/fom/every-kind-2010.xml"));
    }

    private Optional<GeneratedCode> generate(byte[] bytes, Diagnostics diagnostics) throws IOException {
        Path file = Files.createDirectories(folder.resolve("a folder")).resolve("My FOM.XML");
        return Generator.generate(List.of(Files.write(file, bytes)), GeneratorOptions.of("p"), diagnostics);
    }

    @TestFactory
    Stream<DynamicTest> everyFormGivesTheSameCode() throws IOException {
        String text = sample();
        String body = text.substring(text.indexOf("<objectModel"));
        Map<String, byte[]> forms = new TreeMap<>();
        forms.put("byte-order mark", ("\uFEFF" + text).getBytes(UTF_8));
        forms.put("UTF-16 with a mark", text.getBytes(StandardCharsets.UTF_16));
        forms.put(
                "UTF-16 little-endian, declared",
                text.replace("UTF-8", "UTF-16").getBytes(StandardCharsets.UTF_16LE));
        forms.put("Latin-1, declared", text.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1));

        Map.ofEntries(
                        Map.entry("CRLF", text.replace("\n", "\r\n")),
                        Map.entry("accents as marks of their own", Normalizer.normalize(text, Normalizer.Form.NFD)),
                        Map.entry("no declaration", body),
                        Map.entry("blank lines first", "\n\n" + text),
                        Map.entry("no namespace", text.replaceFirst(" xmlns=\"[^\"]*\"", "")),
                        Map.entry("the 2025 namespace", text.replace("1516-2010", "1516-2025")),
                        Map.entry(
                                "prefixes",
                                text.replaceAll("<(/?)(\\w)", "<$1hla:$2").replace("xmlns=", "xmlns:hla=")),
                        Map.entry("spaces around values", text.replaceAll(">([^<\\s][^<]*)</", ">\n  $1\u00a0</")),
                        Map.entry("an absent DTD", "<!DOCTYPE objectModel SYSTEM \"HLA.dtd\">" + body),
                        Map.entry(
                                "renamed roots",
                                text.replace("HLAobjectRoot", "ObjectRoot")
                                        .replace("HLAinteractionRoot", "InteractionRoot")),
                        Map.entry(
                                "older encodings",
                                text.replace("RPRlengthlessArray", "LengthlessVarArray")
                                        .replace("RPRextendedV", "ExtHLAv")
                                        .replace("RPRnull", "Null")),
                        Map.entry(
                                "other spellings of numbers",
                                text.replace("<value>1<", "<value>001<")
                                        .replace("<value>255<", "<value>0xFF<")
                                        .replace("<value>65<", "<value>'A'<")
                                        .replace("[0..3]", "(0 .. 3)")),
                        Map.entry(
                                "a MIM type again",
                                text.replace(
                                        "<simpleDataTypes>",
                                        "<simpleDataTypes><simpleData><name>HLAbyte</name><representation>HLAoctet</representation></simpleData>")),
                        Map.entry(
                                "an inherited member again",
                                text.replace(
                                        "<name>Truck</name>",
                                        "<name>Truck</name>" + FomXml.attribute("Plate", "Text"))),
                        Map.entry(
                                "a class twice",
                                text.replace(
                                        "<name>HLAobjectRoot</name>",
                                        "<name>HLAobjectRoot</name>" + FomXml.objectClass("Vehicle"))))
                .forEach((name, form) -> forms.put(name, form.getBytes(UTF_8)));
        GeneratedCode expected =
                generate(text.getBytes(UTF_8), new Diagnostics()).orElseThrow();
        assertThat(expected.sources().get("p/objects/Vehicle.java")).contains("Fahrzeug f&#252;r");

        return forms.entrySet().stream()
                .map(form -> dynamicTest(form.getKey(), () -> {
                    Diagnostics diagnostics = new Diagnostics();
                    Optional<GeneratedCode> code = generate(form.getValue(), diagnostics);

                    assertThat(diagnostics.all()).isEmpty();
                    assertThat(code.orElseThrow().sources()).isEqualTo(expected.sources());
                    assertThat(code.orElseThrow().resources().get("p/fom/My_FOM.xml"))
                            .startsWith(
                                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objectModel xmlns=\"http://standards.ieee.org/IEEE1516-2010\">")
                            .containsOnlyOnce("<name>Vehicle</name>")
                            .containsOnlyOnce("<name>Plate</name>");
                }));
    }

    @Test
    void anExternalEntityIsNeverResolved() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "SECRET");
        String body = sample().substring(sample().indexOf("<objectModel")).replace("Fahrzeug", "&e;");
        String text = "<!DOCTYPE objectModel [<!ENTITY e SYSTEM \"" + secret.toUri() + "\">]>" + body;

        assertThat(generate(text.getBytes(UTF_8), new Diagnostics())
                        .orElseThrow()
                        .toString())
                .doesNotContain("SECRET");
    }

    @Test
    void inputBeyondTheLimitsIsRefused() throws IOException {
        String laughs = IntStream.range(1, 12)
                .mapToObj(i -> "<!ENTITY e" + i + " \"" + ("&e" + (i - 1) + ";").repeat(10) + "\">")
                .collect(joining());
        String[] chain = IntStream.range(0, 5_000)
                .mapToObj(i -> FomXml.fixedRecord("T" + i, "F:" + (i == 4_999 ? "HLAoctet" : "T" + (i + 1))))
                .toArray(String[]::new);
        String probe = FomXml.probe(List.of("T0"));
        Map<String, String> inputs = Map.of(
                "<!DOCTYPE a [<!ENTITY e0 \"x\">" + laughs + "]><objectModel>&e11;</objectModel>",
                "entity expansions",
                "<objectModel>" + "<a>".repeat(100_000),
                "nested more than 100 deep",
                "(FED" + "(a".repeat(100_000),
                "nested more than 100 deep",
                " ".repeat((64 << 20) + 1),
                "larger than 64 MiB",
                FomXml.tag("objectModel", probe, FomXml.types(chain)),
                "nested more than 64 deep",
                FomXml.tag(
                        "objectModel",
                        probe,
                        FomXml.types(FomXml.array("T0", "HLAoctet", "2000000000", "HLAfixedArray"))),
                "more than 16777216 elements",
                FomXml.tag(
                        "objectModel",
                        probe,
                        FomXml.types(FomXml.array("T0", "HLAfloat64BE", "4000,4000", "HLAfixedArray"))),
                "more than 16777216 bytes",
                FomXml.tag(
                        "objectModel",
                        probe,
                        FomXml.types(FomXml.fixedRecord(
                                "T0",
                                IntStream.range(0, 128)
                                        .mapToObj(i -> "F" + i + ":HLAfloat64BE")
                                        .toArray(String[]::new)))),
                "can hold 254");

        for (Map.Entry<String, String> input : inputs.entrySet()) {
            Diagnostics diagnostics = new Diagnostics();
            assertThat(generate(input.getKey().getBytes(UTF_8), diagnostics))
                    .as(input.getValue())
                    .isEmpty();
            assertThat(diagnostics.all())
                    .as(input.getValue())
                    .anyMatch(each -> each.isError() && each.message().contains(input.getValue()));
        }
    }

    @Test
    void formatsMixInOneFomThatAnRtiLoads() throws IOException {
        Path extension = FomXml.write(
                folder,
                "Extension.xml",
                FomXml.objects(
                        FomXml.attribute("Id", "Link"),
                        FomXml.objectClass("Vehicle", FomXml.attribute("Weight", "HLAunsignedInteger32BE"))),
                FomXml.tag(
                        "dataTypes",
                        "<referenceDataTypes><referenceDataType><name>Link</name><representation>Text</representation></referenceDataType></referenceDataTypes>"),
                FomXml.types(
                        FomXml.enumeration("Fuel", "", "Hydrogen=7"),
                        FomXml.variant("Cargo", "", "", "Hydrogen:Pressure:HLAfloat32BE")));
        List<Path> modules = new ArrayList<>(List.of(extension));
        Stream.of("every-kind-2010.xml", "every-kind-2000.xml", "every-kind.fed")
                .forEach(name -> modules.add(Path.of("src/test/fom", name)));

        Compiled fom = new Compiled(folder, modules);

        assertThat(
                        fom.run(
                                "return List.of(Truck.WEIGHT.codec().encode(4294967295L).length, Truck.ID.codec().encode(\"ab\").length, "
                                        + "Cargo.CODEC.encode(new Cargo.Pressure(1))[0], Ship.DRAUGHT.codec().decode(new byte[] {0, 7}), Crane.LOAD.codec().decode(new byte[1]));"))
                .isEqualTo(List.of(4, 3, (byte) 7, 7, Bytes.of(0)));
        assertThat(Exchange.run(fom, EmbeddedRti.create())).isEmpty();
    }
}
