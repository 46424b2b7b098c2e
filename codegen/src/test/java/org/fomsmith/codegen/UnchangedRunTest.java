package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnchangedRunTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);
    private static final String SHIP = "p/objects/Ship.java";

    @TempDir
    private Path folder;

    private Path fom;
    private Path cache;
    private Run run;

    @BeforeEach
    void generateOnce() throws Exception {
        fom = Files.createDirectory(folder.resolve("fom"));
        cache = folder.resolve("state.last");
        writeClass("Ship", attribute("Speed", "HLAfloat32BE"));
        writeClass("Buoy", tag("attribute", tag("name", "Untyped")));
        run = new Run(folder, "p", fom)
                .with(settings -> settings.stateFile(folder.resolve("state")))
                .generate();
    }

    private void writeClass(String name, String attribute) throws IOException {
        FomXml.write(fom, name + ".xml", objects(objectClass(name, attribute)));
    }

    /** The file keeps its size and its time. */
    private static void replaceQuietly(Path file, String text, String other) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.writeString(file, Files.readString(file).replace(text, other));
        Files.setLastModifiedTime(file, time);
    }

    /** Only a run that generates writes the cache. */
    private boolean generatesAgain() throws Exception {
        Files.setLastModifiedTime(cache, LONG_AGO);
        run.generate();
        return !Files.getLastModifiedTime(cache).equals(LONG_AGO);
    }

    @Test
    void nothingIsGeneratedWhileNothingChanges() throws Exception {
        assertThat(generatesAgain()).isFalse();
        assertThat(run.info).last().asString().endsWith("for p: up to date");
    }

    @Test
    void theWarningsAreGivenAgain() throws Exception {
        List<String> first = List.copyOf(run.warnings);
        run.warnings.clear();

        run.generate();

        assertThat(run.warnings).isNotEmpty().isEqualTo(first);
    }

    @Test
    void aWarningFailsARunThatNowFailsOnWarnings() {
        assertThat(run.with(settings -> settings.failOnWarning(true)).refusal()).contains("warning(s)");
    }

    @Test
    void aChangedModuleIsNoticed() throws Exception {
        replaceQuietly(fom.resolve("Ship.xml"), "Speed", "Drift");

        assertThat(run.generate().text(SHIP)).contains("getDrift");
    }

    @Test
    void anAddedModuleIsNoticed() throws Exception {
        writeClass("Raft", attribute("Crew", "HLAoctet"));

        assertThat(run.generate().sources()).contains("p/objects/Raft.java");
    }

    @Test
    void aDeletedModuleIsNoticed() throws Exception {
        Files.delete(fom.resolve("Ship.xml"));

        assertThat(run.generate().sources()).doesNotContain(SHIP);
    }

    @Test
    void aChangedSettingIsNoticed() throws Exception {
        run.with(settings -> settings.excludes(List.of("Ship")));

        assertThat(run.generate().sources()).doesNotContain(SHIP);
    }

    @ParameterizedTest
    @ValueSource(strings = {SHIP, "p/fom/Ship.xml"})
    void aDamagedOutputIsMended(String path) throws Exception {
        String whole = run.text(path);
        replaceQuietly(run.out.resolve(path), "Speed", "Sp33d");

        assertThat(run.generate().text(path)).isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {SHIP, "META-INF/fomsmith/p.xml"})
    void aDeletedOutputIsWrittenAgain(String path) throws Exception {
        Files.delete(run.out.resolve(path));

        assertThat(run.generate().out.resolve(path)).exists();
    }

    @Test
    void aStaleOutputIsRemoved() throws Exception {
        Path stale = Files.copy(run.out.resolve(SHIP), run.out.resolve("p/objects/Old.java"));

        run.generate();

        assertThat(stale).doesNotExist();
    }

    @Test
    void aChangedLibraryIsNoticed() throws Exception {
        Path base = FomXml.write(folder, "Base.xml", objects(objectClass("Port", attribute("Depth", "HLAoctet"))));
        Run library = new Run(folder, "library", base).generate();
        run.dependingOn(library)
                .with(settings -> settings.libraries(List.of("library")))
                .generate();
        assertThat(generatesAgain()).isFalse();

        replaceQuietly(base, "Depth", "Berth");
        library.generate();

        assertThat(generatesAgain()).isTrue();
    }

    @Test
    void aChangedMappingFileIsNoticed() throws Exception {
        Path boats = FomXml.write(folder, "Boat.xml", objects(objectClass("Boat", attribute("Knots", "HLAfloat32BE"))));
        Path mapping = Files.writeString(folder.resolve("mapping.xml"), """
                <mapping version="1" nativePackage="boats">
                  <object native="Boat" fom="Ship"><member native="Knots" fom="Speed"/></object>
                </mapping>""");
        run.dependingOn(new Run(folder, "boats", boats).generate())
                .with(settings -> settings.mappingFile(mapping))
                .generate();

        replaceQuietly(mapping, "Speed", "Spied");

        assertThat(run.refusal()).contains("Spied");
    }

    @ParameterizedTest
    @CsvSource({"run 1, run 2", "up+to, up%to", "'Fomsmith', '\u00ff'"})
    void aCacheThatIsDamagedOrOfAnotherVersionIsPassedOver(String text, String other) throws Exception {
        replaceQuietly(cache, text, other);

        assertThat(generatesAgain()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"p\nout\nout\n\u00ff", "p\no\0ut\nout\n", "p\0\nout\nout\n"})
    void aDamagedRecordOfTheDestinationIsWrittenAnew(String damaged) throws Exception {
        Path state = folder.resolve("state");
        String whole = Files.readString(state);
        Files.writeString(state, damaged, StandardCharsets.ISO_8859_1);

        run.generate();

        assertThat(state).hasContent(whole);
    }
}
