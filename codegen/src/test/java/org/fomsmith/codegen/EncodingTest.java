package org.fomsmith.codegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
    private static final Charset CHINESE = Charset.forName("GB18030");
    private static final String FED = "(FED\n(objects (class ObjectRoot\n(class 风机 (attribute 转速 reliable receive)))))";

    @TempDir
    private Path folder;

    private Run run(String fileName, byte[] bytes) throws IOException {
        return new Run(folder, "p", Files.write(folder.resolve(fileName), bytes));
    }

    private static String xml(String declared, String name, String semantics) {
        return "<?xml version=\"1.0\" encoding=\"" + declared + "\"?>\n"
                + tag(
                        "objectModel",
                        objects(objectClass("Fan", tag("semantics", semantics), attribute(name, "HLAoctet"))));
    }

    @Test
    void aNameThatDoesNotDecodeIsAnErrorThatGivesItsPlaceAndTheSetting() throws IOException {
        assertThat(run("Fan.fed", FED.getBytes(CHINESE)).refusal())
                .contains("Fan.fed:3:1: The name", "read as UTF-8", "encoding()", "[undecodable-text]");
    }

    @Test
    void theSettingGivesAFedFileItsEncoding() throws Exception {
        Run run = run("Fan.fed", FED.getBytes(CHINESE))
                .with(each -> each.encoding(CHINESE))
                .generate();

        assertThat(run.text("p/fom/Fan.xml")).contains("<name>风机</name>", "<name>转速</name>");
    }

    @Test
    void aDeclarationThatIsTooNarrowIsNamed() throws IOException {
        assertThat(run("Fan.xml", xml("GB2312", "轉速", "").getBytes(CHINESE)).refusal())
                .contains("read as GB2312", "encoding()");
    }

    @Test
    void theSettingOverridesTheDeclaration() throws Exception {
        Run run = run("Fan.xml", xml("GB2312", "轉速", "").getBytes(CHINESE)).with(each -> each.encoding(CHINESE));

        assertThat(run.generate().text("p/fom/Fan.xml")).contains("<name>轉速</name>");
    }

    @Test
    void aStrayByteInProseIsAWarningAndLeavesTheNamesAlone() throws Exception {
        byte[] bytes = xml("UTF-8", "Größe", "20 ~C").getBytes(UTF_8);
        bytes[new String(bytes, ISO_8859_1).indexOf('~')] = (byte) 0xB0;
        Run run = run("Fan.xml", bytes).generate();

        assertThat(run.text("p/fom/Fan.xml")).contains("<name>Größe</name>");
        assertThat(run.warnings).singleElement().asString().contains("Fan.xml:4:15", "[undecodable-text]");
    }

    @Test
    void aReplacementCharacterThatTheFileSpellsOutIsNoFault() throws Exception {
        assertThat(run("Fan.xml", xml("UTF-8", "Speed", "20 \uFFFDC").getBytes(UTF_8))
                        .generate()
                        .warnings)
                .isEmpty();
    }

    @Test
    void theByteOrderMarkCountsForMoreThanTheDeclaration() throws Exception {
        Run run = run("Fan.xml", ("\uFEFF" + xml("ISO-8859-1", "Größe", "")).getBytes(UTF_8));

        assertThat(run.generate().text("p/fom/Fan.xml")).contains("<name>Größe</name>");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, UTF-8", "UTF-8, UTF-16LE", "Klingon, UTF-8"})
    void aFileThatIsNotWhatItDeclaresIsRefusedWithTheSetting(String declared, String real) throws IOException {
        assertThat(run("Fan.xml", xml(declared, "Speed", "").getBytes(real)).refusal())
                .contains("Fan.xml:1:", "encoding()");
    }

    @Test
    void anyNumberOfEscapesIsReadAndLoadedOnEveryJdk() throws IOException {
        Compiled fom = Compiled.of(
                folder,
                objects(objectClass("Fan", attribute("Speed", "HLAoctet"))),
                tag("notes", tag("note", tag("label", "Long"), tag("semantics", "&amp;".repeat(150_000)))));

        assertThat(Exchange.run(fom, EmbeddedRti.create())).isEmpty();
    }
}
