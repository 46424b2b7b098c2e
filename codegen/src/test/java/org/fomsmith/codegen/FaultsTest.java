package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultsTest {
    @TempDir
    private Path folder;

    private Run run(String... sections) throws IOException {
        return new Run(folder, "p", FomXml.write(folder, "Fleet.xml", sections));
    }

    @Test
    void ofErrorsAlikeTheFirstAreShownWithTheirSuggestionsAndTheRestAreCounted() throws IOException {
        String[] members = IntStream.range(0, 500)
                .mapToObj(i -> attribute("A" + i, "HLAoctet" + i))
                .toArray(String[]::new);

        String message = run(objects(objectClass("Ship", members))).refusal();

        assertThat(message).contains("500 error(s)", "nearest name is HLAoctet.", "480 more of this kind");
        assertThat(message.lines()).hasSize(22);
    }

    private Run redeclaring() throws IOException {
        return run(objects(objectClass(
                "Ship", attribute("Speed", "HLAfloat32BE"), objectClass("Tug", attribute("Speed", "HLAoctet")))));
    }

    @Test
    void anInheritedMemberWithAnotherTypeIsAnErrorThatSaysSo() throws IOException {
        assertThat(redeclaring().refusal())
                .containsPattern(
                        "Fleet.xml:\\d+:1: The attribute Tug.Speed is of type HLAoctet here, but it is inherited, and is of type HLAfloat32BE at .*Fleet.xml:");
    }

    @Test
    void anInheritedMemberWithAnotherTypeIsAWarningWhereItsClassIsExcluded() throws Exception {
        Run run = redeclaring().with(each -> each.excludes(List.of("Tug"))).generate();

        assertThat(run.warnings).singleElement().asString().contains("it is inherited", "No generated class uses it");
    }

    @Test
    void anEmptyFileIsCalledThat() throws IOException {
        assertThat(new Run(folder, "p", Files.createFile(folder.resolve("Fleet.fed"))).refusal())
                .contains("Fleet.fed: The file is empty.");
    }

    @Test
    void aDependencyThatIsNoReadableJarIsPassedOverWithANote() throws Exception {
        Path jar = Files.writeString(folder.resolve("broken.jar"), "no zip");
        Run run = run(objects(objectClass("Ship")))
                .with(each -> each.classPath(List.of(jar)))
                .generate();

        assertThat(run.info).anyMatch(line -> line.contains("broken.jar is no readable jar"));
    }

    @Test
    void aSettingIsSpeltAsTheFrontWishes() throws IOException {
        Run run = run(objects(objectClass("Ship", attribute("Speed", "Knots"))));

        assertThat(run.with(each -> each.settingNames(name -> "--" + name)).refusal())
                .contains("map it in --aliases");
    }

    @Test
    void aControlCharacterOfAFomDoesNotReachTheTerminal() throws IOException {
        assertThat(run(objects(objectClass("Ship", attribute("Speed", "&#x9b;2J"))))
                        .refusal())
                .contains("<U+009B>2J")
                .doesNotContain("\u009b");
    }
}
