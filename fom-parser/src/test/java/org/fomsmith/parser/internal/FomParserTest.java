package org.fomsmith.parser.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FomParserTest {
    private static final String TANK = """
            <objectModel>
              <objects><objectClass><name>HLAobjectRoot</name>
                <objectClass><name>Tank</name>
                  <attribute><name>Position</name>
                    <dataType>Position</dataType></attribute>
                </objectClass>
              </objectClass></objects>
            </objectModel>""";

    @TempDir
    private Path folder;

    private final Diagnostics diagnostics = new Diagnostics();

    private Optional<ParsedFom> parse(String... modules) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String module : modules) {
            files.add(Files.writeString(folder.resolve((char) ('a' + files.size()) + ".xml"), module));
        }
        return FomParser.parse(files, ParserOptions.DEFAULTS, diagnostics);
    }

    private List<String> messages() {
        return diagnostics.all().stream()
                .map(each -> each.severity() + " " + each.toString().replace(folder + File.separator, ""))
                .toList();
    }

    private static String types(String rows) {
        return "<objectModel><dataTypes><table>\n" + rows + "\n</table></dataTypes></objectModel>";
    }

    private static String fixedRecord(String name, String... fieldTypes) {
        return IntStream.range(0, fieldTypes.length)
                .mapToObj(i -> "<field><name>F" + i + "</name><dataType>" + fieldTypes[i] + "</dataType></field>")
                .collect(joining(
                        "",
                        "<fixedRecordData><name>" + name + "</name><encoding>HLAfixedRecord</encoding>",
                        "</fixedRecordData>"));
    }

    private static String array(String name, String element, String cardinality, String encoding) {
        return "<arrayData><name>%s</name><dataType>%s</dataType><cardinality>%s</cardinality><encoding>%s</encoding></arrayData>"
                .formatted(name, element, cardinality, encoding);
    }

    @Test
    void aModuleMayUseATypeThatALaterOneDefines() throws IOException {
        ObjectModel model = parse(TANK, types(fixedRecord("Position", "HLAoctet", "HLAfloat64BE")))
                .orElseThrow()
                .selected();

        assertThat(model.objectClasses())
                .extracting(FomClass::qualifiedName)
                .containsExactly("HLAobjectRoot", "HLAobjectRoot.Tank");
        assertThat(model.types().all())
                .extracting(DataType::name)
                .containsExactly("HLAfloat64BE", "HLAoctet", "Position");
        assertThat(new Layouts(model.types()).of("Position")).isEqualTo(new Layout(8, 16, true, false, false));
        assertThat(messages()).isEmpty();
    }

    @Test
    void repeatedDefinitionsAndScaffoldingMerge() throws IOException {
        String position = types(fixedRecord("Position", "HLAoctet"));
        String subclass =
                TANK.replaceFirst("(?s)<attribute>.*</attribute>", "<objectClass><name>Light</name></objectClass>");

        ObjectModel model =
                parse(subclass, TANK, TANK, position, position).orElseThrow().selected();

        assertThat(model.objectClasses().get(2).allMembers())
                .extracting(Member::name)
                .containsExactly("Position");
        assertThat(messages()).isEmpty();
    }

    @Test
    void allFaultsAreReportedTogetherEachWithItsPlace() throws IOException {
        String faulty = types(String.join(
                "\n",
                fixedRecord("Position", "HLAfloat64", "List"),
                "  " + array("List", "HLAoctet", "many", "HLAvariableArray"),
                "<simpleData/>"));

        assertThat(parse(TANK, faulty)).isEmpty();

        assertThat(messages())
                .satisfiesExactly(
                        message -> assertThat(message)
                                .startsWith("ERROR b.xml:2:96: ")
                                .contains(
                                        "HLAfloat64,",
                                        "nearest name is HLAfloat64BE",
                                        "Tank.Position",
                                        "[undefined-type]"),
                        message -> assertThat(message)
                                .startsWith("ERROR b.xml:3:60: ")
                                .contains("\"many\"", "[invalid-type]"),
                        message -> assertThat(message)
                                .startsWith("WARNING b.xml:4:1: ")
                                .contains("<simpleData> has no <name>"));
    }

    @Test
    void everyMalformedFileIsReportedAndCausesNoEchoes() throws IOException {
        assertThat(parse(TANK, "<objectModel>\n<dataTypes>\n</objectModel>", "<project/>"))
                .isEmpty();

        assertThat(messages())
                .satisfiesExactly(
                        message -> assertThat(message)
                                .startsWith("ERROR b.xml:3:")
                                .contains("dataTypes", "[malformed-file]"),
                        message -> assertThat(message)
                                .startsWith("ERROR c.xml:1:1")
                                .contains("<project>", "[not-a-fom]"));
    }

    @Test
    void aConflictShowsBothPlaces() throws IOException {
        assertThat(parse(types(fixedRecord("Position", "HLAoctet")), types(fixedRecord("Position", "HLAboolean"))))
                .isEmpty();

        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("ERROR b.xml:2:1")
                .contains("a.xml:2:1", "HLAoctet", "HLAboolean");
    }

    @Test
    void aFaultThatNoClassReachesIsAWarning() throws IOException {
        assertThat(parse(types(fixedRecord("Unused", "Missing")))).isPresent();

        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("WARNING a.xml:2:")
                .contains("Missing");
    }

    @Test
    void whatHoldsAnUnknownEncodingIsRawBytesToo() throws IOException {
        ObjectModel model = parse(
                        TANK,
                        types(fixedRecord("Position", "Sparse")
                                + array("Sparse", "HLAoctet", "Dynamic", "Index-value pairs")))
                .orElseThrow()
                .selected();

        assertThat(model.types().get("Position")).isInstanceOf(DataType.Opaque.class);
        assertThat(messages())
                .singleElement()
                .asString()
                .contains("WARNING", "Sparse", "Tank.Position", "[unknown-encoding]");
    }

    @Test
    void aLengthlessArrayInTheMiddleOfARecordNeedsACount() throws IOException {
        Path module = Files.writeString(
                folder.resolve("a.xml"),
                types(fixedRecord("Position", "HLAoctet", "Tail", "HLAoctet")
                        + array("Tail", "HLAoctet", "Dynamic", "RPRlengthlessArray")));

        ParsedFom counted = FomParser.parse(
                        List.of(module), ParserOptions.DEFAULTS.withCounts(List.of("Position.F1 = F0")), diagnostics)
                .orElseThrow();
        assertThat(counted.selected().types().get("Position")).isInstanceOf(DataType.FixedRecord.class);
        assertThat(messages()).isEmpty();

        Diagnostics twice = new Diagnostics();
        FomParser.parse(
                List.of(module),
                ParserOptions.DEFAULTS.withCounts(List.of("Position.F1 = F0", "Position.F1 = F0 + 1")),
                twice);
        assertThat(twice.errorLines()).singleElement().asString().contains("two rules for Position.F1");

        FomParser.parse(List.of(module), ParserOptions.DEFAULTS.withCounts(List.of("Position.F9 = F0")), diagnostics);
        assertThat(messages())
                .hasSize(2)
                .anyMatch(message -> message.contains("[unknown-length]"))
                .anyMatch(message -> message.contains("No record has the field Position.F9"));
    }

    @Test
    void aRecordThatHoldsItselfIsRefused() throws IOException {
        assertThat(parse(TANK, types(fixedRecord("Position", "Position")))).isEmpty();

        assertThat(messages()).singleElement().asString().contains("would hold another without end");
    }
}
