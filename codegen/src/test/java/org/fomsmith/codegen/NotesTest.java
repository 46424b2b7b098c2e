package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;
import static org.fomsmith.codegen.support.FomXml.types;
import static org.fomsmith.codegen.support.FomXml.variant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Presence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a FOM says of members that are left out. */
class NotesTest {
    private static final String TYPES = types(
            enumeration("Hurt", "HLAoctet", "No_Damage=0", "Slight=1"),
            array("Counts", "HLAinteger32BE", "Dynamic", "HLAvariableArray"),
            array("Code", "HLAoctet", "3", "HLAfixedArray"),
            variant("Choice", "Hurt", "HLAvariantRecord", "Slight:Where:HLAinteger32BE"),
            fixedRecord("Whole", "Size:HLAfloat64BE", "Name:HLAASCIIstring", "Code:Code", "Choice:Choice"));
    private static final String BLANK = "Ambassador.builder(P.FOM).federation(UUID.randomUUID().toString())"
            + ".rti(EmbeddedRti.create()).join().publish(Thing.CLASS).register()";

    @TempDir
    private Path folder;

    private static String noted(String name, String type) {
        return attribute(name, type).replace("<attribute>", "<attribute notes=\"Other N\">");
    }

    private static String note(String text) {
        return tag("notes", tag("note", tag("label", "N"), tag("semantics", text)));
    }

    private Run generate(String note, String... content) throws Exception {
        Path module = FomXml.write(folder, "Own.xml", objects(objectClass("Thing", content)), TYPES, note(note));
        return new Run(folder, "com.example.p", module).build();
    }

    private static Presence presenceIn(List<Path> modules, String name) throws IOException {
        return JavaModel.read(modules, GeneratorOptions.of("p"), new Diagnostics())
                .orElseThrow()
                .model()
                .allClasses()
                .stream()
                .flatMap(each -> each.members().stream())
                .filter(member -> member.name().equals(name))
                .map(Member::presence)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HLAboolean | False (0) | false
            HLAfloat32BE | 100% complete | 100.0
            HLAinteger64BE | zero | 0
            Hurt | NoDamage | No_Damage
            Hurt | A little (1) | Slight
            Counts | empty | []
            HLAunicodeString | Zero | ''
            Whole | all zeros | Whole[size=0.0, name=, code=[00 00 00], choice=NoData[discriminant=No_Damage]]
            """)
    void anAbsentAttributeReadsAsItsDefault(String type, String words, String expected) throws Exception {
        assertThat(generate("Default value: " + words, noted("Value", type))
                        .run("return " + BLANK + ".getValueOrDefault();"))
                .hasToString(expected);
    }

    @Test
    void aValueIsPreferredToTheDefault() throws Exception {
        assertThat(generate("Default value: 0", noted("Value", "HLAinteger32BE"))
                        .run("var thing = " + BLANK + "; thing.setValue(7); return thing.getValueOrDefault();"))
                .isEqualTo(7);
    }

    @Test
    void anotherAttributeCanBeTheDefault() throws Exception {
        assertThat(generate(
                                "Default value: Thing.Real",
                                attribute("Real", "HLAinteger32BE"),
                                noted("Guise", "HLAinteger32BE"))
                        .run("var thing = " + BLANK + "; thing.setReal(7); return thing.getGuiseOrDefault();"))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"Counts, 0", "Hurt, Unheard of (9)", "HLAinteger32BE, whatever */ suits", "Choice, Thing.Value"})
    void wordsThatNameNoValueAreOnlyQuoted(String type, String words) throws Exception {
        assertThat(generate("Default value: " + words, noted("Value", type)).text("com/example/p/objects/Thing.java"))
                .contains("Optional. Its standard default: " + words.substring(0, 1))
                .doesNotContain("OrDefault");
    }

    @Test
    void aMemberKeepsItsNameAgainstTheReaderOfADefault() throws Exception {
        Run run = generate(
                "Default value: 0",
                noted("Value", "HLAinteger32BE"),
                objectClass("Sub", attribute("ValueOrDefault", "HLAboolean")));
        assertThat(run.text("com/example/p/objects/Sub.java")).contains("boolean getValueOrDefault()");
    }

    @ParameterizedTest
    @CsvSource({"Not optional, true", "Default value: Not optional, true", "'Required if it rains', false"})
    void aNoteMakesAMemberRequired(String text, boolean expected) throws Exception {
        assertThat(generate(text, noted("Value", "Hurt")).run("return Thing.VALUE.isRequired();"))
                .isEqualTo(expected);
    }

    @Test
    void theJavadocSaysWhatIsRequired() throws Exception {
        assertThat(generate("Not optional", noted("Value", "Hurt")).text("com/example/p/objects/Thing.java"))
                .contains("<b>Required:</b> Value.", "<b>Required:</b> a sender must set it.");
    }

    @ParameterizedTest
    @CsvSource({
        "Required. A name., true, ''",
        "Required unless it is lost., false, ''",
        "Optional (Default: false). A flag., false, false"
    })
    void semanticsCanSayTheSame(String semantics, boolean required, String words) throws IOException {
        String member =
                tag("attribute", tag("name", "Value"), tag("dataType", "HLAboolean"), tag("semantics", semantics));
        Path module = FomXml.write(folder, "Own.xml", objects(objectClass("Thing", member)));
        assertThat(presenceIn(List.of(module), "Value")).isEqualTo(new Presence(required, words));
    }

    @Test
    void packedModulesKeepEachMembersOwnNote() throws Exception {
        Path first = FomXml.write(
                folder, "A.xml", objects(objectClass("Thing", noted("Key", "HLAboolean"))), note("Not optional"));
        Path second = FomXml.write(
                folder,
                "B.xml",
                objects(objectClass("Thing", noted("Flag", "HLAboolean"))),
                note("Default value: False"));
        try (Stream<Path> files = Files.walk(new Run(folder, "com.example.p", first, second).generate().out)) {
            List<Path> packed = files.filter(file -> file.getParent().endsWith("fom"))
                    .sorted()
                    .toList();
            assertThat(List.of(presenceIn(packed, "Key"), presenceIn(packed, "Flag")))
                    .containsExactly(Presence.REQUIRED, new Presence(false, "False"));
        }
    }
}
