package org.fomsmith.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.cli.internal.common.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

class CommandsTest {
    private static final String SHIPS = """
            <objectModel><objects><objectClass><name>HLAobjectRoot</name>
            <objectClass><name>Ship</name><attribute><name>Speed</name><dataType>%s</dataType></attribute></objectClass>
            </objectClass></objects></objectModel>""";

    private record Result(int status, String out, String err) {}

    @TempDir
    private Path folder;

    private String ships(String type) throws IOException {
        Path fom = Files.createTempDirectory(folder, "fom");
        Files.writeString(fom.resolve("Ships.xml"), SHIPS.formatted(type));
        return fom.toString();
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    private static Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = RootCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Result(status, out.toString(), err.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            decode | Ship.Speed | 0x3f 0xc0 00:00 | 0 | 1.5      |
            encode | Ship.Speed | -1.5            | 0 | bfc00000 |
            decode | Ship.Speed | 3ff8000000000000| 1 |          | Likely cause: width
            encode | Ship.Speed | "fast"          | 1 |          | must be a big-endian 32-bit
            decode | Ship.Speed | 3fc0000         | 2 |          | At byte 0 stands "3fc0000"
            decode | Ship.Sped  | 00              | 2 |          | The nearest name is Ship.Speed
            """)
    void aValueIsConvertedOrItsFaultNamed(
            String command, String member, String value, int status, String out, String err) throws IOException {
        Result result = run(command, "--fom", ships("HLAfloat32BE"), member, value);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out().strip()).isEqualTo(out == null ? "" : out);
        assertThat(result.err()).contains(err == null ? "" : err);
    }

    @Test
    void generateWritesJavaAndResourcesAndNothingToStandardOutput() throws IOException {
        Result result = run(
                "generate",
                "--fom",
                ships("HLAoctet"),
                "--package",
                "fleet",
                "--out",
                path("out"),
                "--rename",
                "Ship = Boat");

        assertThat(result.status()).isZero();
        assertThat(result.out()).isEmpty();
        assertThat(folder.resolve("out/java/fleet/objects/Boat.java")).exists();
        assertThat(folder.resolve("out/resources/fleet/fom/Ships.xml")).exists();
    }

    @Test
    void checkListsStaleFilesAsFaults() throws IOException {
        run("generate", "--fom", ships("HLAoctet"), "--package", "fleet", "--out", path("out"));
        Result result =
                run("generate", "--check", "--fom", ships("HLAboolean"), "--package", "fleet", "--out", path("out"));

        assertThat(result.status()).isOne();
        assertThat(result.out()).containsPattern("differs: .*Ship.java");
    }

    @Test
    void lintPrintsFaultsAndNamesFlags() throws IOException {
        Result result = run("lint", "--fom", ships("Knots"));

        assertThat(result.status()).isOne();
        assertThat(result.out()).contains("Ships.xml:2:60: ", "--alias").doesNotContain("<aliases>");
    }

    @Test
    void aWarningIsAFaultOnlyByChoice() throws IOException {
        assertThat(run("lint", "--fom", ships("NA")).status()).isZero();
        assertThat(run("lint", "--fom", ships("NA"), "--fail-on-warning").status())
                .isOne();
    }

    @Test
    void aModuleThatIsGivenTwiceCountsOnce() throws IOException {
        String fom = ships("HLAoctet");

        assertThat(run("generate", "--fom", fom, "--fom", fom + "/./Ships.xml", "--package", "p", "--out", path("out"))
                        .err())
                .contains("1 FOM module(s)");
    }

    @Test
    void diffPrintsABreakingChangeAsAFault() throws IOException {
        Result result = run("diff", "--fom", ships("HLAfloat64BE"), "--baseline", ships("HLAfloat32BE"));

        assertThat(result.status()).isOne();
        assertThat(result.out()).contains("Breaks the wire", "Ship.Speed");
    }

    @Test
    void docsWritesOnePage() throws IOException {
        assertThat(run("docs", "--fom", ships("HLAoctet"), "--out", path("site/page.html"), "--title", "Fleet")
                        .status())
                .isZero();
        assertThat(folder.resolve("site/page.html")).content(UTF_8).contains("<title>Fleet");
    }

    @Test
    void docsNeverOverwritesAModule() throws IOException {
        Path module = Path.of(ships("HLAoctet"), "Ships.xml");

        assertThat(run("docs", "--fom", module.toString(), "--out", module.toString())
                        .status())
                .isEqualTo(2);
        assertThat(module).content(UTF_8).startsWith("<objectModel>");
    }

    @Test
    void theOutputMayLieInTheFomsFolder() throws IOException {
        String fom = ships("HLAoctet");
        run("generate", "--fom", fom, "--package", "a.b", "--out", fom + "/gen");

        assertThat(run("generate", "--fom", fom, "--package", "a.b", "--out", fom + "/gen")
                        .err())
                .contains("up to date");
    }

    @Test
    void aStarOnTheClassPathStandsForTheJarsOfAFolder() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("fleet.jar"), Map.of("create", true))) {
            Files.writeString(jar.getPath("Ships.xml"), SHIPS.formatted("HLAoctet"));
        }

        assertThat(run("lint", "--class-path", folder + "/*", "--dependency-module", "*.xml")
                        .status())
                .isZero();
    }

    @Test
    void scaffoldWritesAFederateAndItsTest() throws IOException {
        run("scaffold", "--fom", ships("HLAoctet"), "--package", "a.fleet", "--class", "Ship", "--out", path("src"));

        assertThat(folder.resolve("src/main/java/a/FleetFederate.java")).exists();
        assertThat(folder.resolve("src/test/java/a/FleetFederateTest.java")).exists();
    }

    @Test
    void aMappingFindsItsNativePackageInTheSameOutput() throws IOException {
        Path mapping = Files.writeString(folder.resolve("m.xml"), """
                <mapping version="1" nativePackage="own"><object native="Ship" fom="Ship"><member native="Speed" fom="Speed"/></object></mapping>""");
        run("generate", "--fom", ships("HLAfloat64BE"), "--package", "own", "--out", path("out"));
        run(
                "generate",
                "--fom",
                ships("HLAfloat32BE"),
                "--package",
                "wire",
                "--out",
                path("out"),
                "--mapping",
                mapping.toString());

        assertThat(folder.resolve("out/java/wire/WireMapping.java")).exists();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "genrate | Did you mean: fomsmith generate",
                "lint | Set --fom",
                "lint --fom nowhere | no FOM module in nowhere",
                "lint --fom FOM --include Shp | --include: The pattern",
                "lint --fom FOM --encoding Klingon | knows no encoding Klingon",
                "lint --fom= | the path is empty",
                "lint --fom FOM --class-path nowhere.jar | --class-path: nowhere.jar does not exist",
                "lint --fom FOM --mapping nowhere | --mapping: There is no file",
                "scaffold --fom FOM --out OUT --package a.b --class Ship --federate-class a.b.B | is the generated class",
                "generate --fom FOM --package p | Give --out",
                "generate --fom FOM --out OUT | Set --package",
                "generate --fom FOM --out OUT --package 1st | --package: ",
                "diff --fom FOM --baseline nowhere | --baseline: "
            })
    void aWrongCallExitsWithTwoAndNamesTheFlag(String call, String reason) throws IOException {
        Map<String, String> places = Map.of("FOM", ships("HLAoctet"), "OUT", path("out"));
        Result result = run(Stream.of(call.split(" "))
                .map(word -> places.getOrDefault(word, word))
                .toArray(String[]::new));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(reason);
        assertThat(result.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "generate",
                "lint",
                "diff",
                "docs",
                "scaffold",
                "decode",
                "encode",
                "spy",
                "audit",
                "record",
                "replay",
                "export",
                "completion"
            })
    void helpHasAnExample(String command) {
        assertThat(run(command, "--help").out()).containsPattern("Examples:\\R.*fomsmith " + command);
    }

    @Test
    void completionKnowsTheFlags() {
        assertThat(run("completion").out()).contains("complete -F", "--baseline");
    }

    @Test
    void everyReleasedFlagArgumentAndExitStatusIsRecordedAndStillThere() throws IOException {
        Stream<String> arguments = RootCommand.commandLine().getSubcommands().entrySet().stream()
                .flatMap(command -> command.getValue().getCommandSpec().args().stream()
                        .map(argument -> command.getKey() + " " + describe(argument)));
        Stream<String> statuses = Stream.of(
                "exit " + Exit.DONE + " done",
                "exit " + Exit.FAULTS + " faults found",
                "exit " + Exit.WRONG_CALL + " wrong call");
        List<String> present = Stream.concat(arguments, statuses).sorted().toList();
        Path grown = Files.write(Path.of("target/fomsmith-cli.txt"), present);

        assertThat(present)
                .as("To promise what is new for good, copy %s", grown)
                .isEqualTo(Files.readAllLines(Path.of("../it/compatibility/api/fomsmith-cli.txt")));
    }

    private static String describe(ArgSpec argument) {
        return (argument instanceof OptionSpec option
                        ? String.join(" ", option.names())
                        : "argument " + ((PositionalParamSpec) argument).index())
                + ", takes " + (argument.typeInfo().isBoolean() ? "nothing" : argument.paramLabel())
                + (argument.isMultiValue() ? ", repeats" : "") + (argument.required() ? ", required" : "");
    }

    @Test
    void anUndefinedTypeBringsTheAdviceToAddItsLibrary() throws IOException {
        Result result = run("decode", "--fom", ships("Knots"), "Ship.Speed", "00");

        assertThat(result.err()).contains("give its jar with another --fom");
    }
}
