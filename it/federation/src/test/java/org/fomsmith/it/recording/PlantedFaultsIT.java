package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

/** The commands as processes on Portico, beside a plain federate with known faults. */
@Timeout(300)
class PlantedFaultsIT {
    private static final List<String> FINDINGS = List.of(
            "Fire: the tag's timestamp is bad.*\n.*does not start with the timestamp.*\n.*6669726521",
            "Tank: the tag's timestamp is stuck.*\n.*\"Stuck\".*12345678",
            "Tank: an object never gets values, once.*\n.*\"Empty\"",
            "Tank.Force: an enumerator is not in the FOM.*\n.*\"Unlisted\".*Force is 9",
            "Tank.GunElevation: numbers make sense only in the other byte order.*\n.*\"Tiny\".*would be 1.5 ",
            "Tank.Kinematics: motion breaks.*\n.*position\n.*\"Jumper\".* 50.0 m from",
            "Tank.Marking: an object ignores requests for values, once.*\n.*\"Deaf\"",
            "Tank.Parts: bytes do not decode.*\n.*cause: byte order.*\n.*\"Swapped\"",
            "Tank.Parts: bytes do not decode.*\n.*cause: a count of bytes.*\n.*\"Counted\"",
            "Tank.TurretAzimuth: bytes do not decode.*\n.*cause: width: its floating-point numbers have 8 bytes\n.*\"Wide\"");

    private final String federation = "Faults-" + UUID.randomUUID();

    @TempDir
    private Path folder;

    private JavaProcess watcher(String command, String ready, String... more) throws Exception {
        Stream<String> common = Stream.of(
                command,
                "--fom",
                Machine.project("foms/dis-like").toAbsolutePath().toString(),
                "--motion",
                "Entity: Kinematics",
                "--federation",
                federation);
        JavaProcess process = JavaProcess.fomsmith(
                folder,
                command.equals("spy") ? "exec >spy.jsonl" : "",
                Stream.concat(common, Stream.of(more)).toArray(String[]::new));
        process.await(ready);
        return process;
    }

    private static void assertNamesEachFault(String report) {
        assertThat(report).containsOnlyOnce("From ").contains("From \"faulty\":", FINDINGS.size() + " findings in ");
        FINDINGS.forEach(finding -> assertThat(report).containsPattern(finding));
    }

    @Test
    void auditNamesEachFaultLiveAndInARecordingAndSpyShowsTheBytes() throws Exception {
        String plainClassPath =
                Machine.project("it/federation/target/test-classes") + File.pathSeparator + Machine.rtiJar();
        try (JavaProcess sound = JavaProcess.start(folder, Counter.class, federation, "0")) {
            sound.await("sent");
            try (JavaProcess audit = watcher("audit", "Auditing", "--junit", "reports/audit.xml");
                    JavaProcess recorder = watcher("record", "Recording into", "r.db");
                    JavaProcess spy = watcher("spy", "Joined", "--json", "--class", "Tank");
                    JavaProcess faulty = JavaProcess.start(folder, plainClassPath, FaultyFederate.class, federation)) {
                assertThat(faulty.finish()).as("%s", faulty.lines()).isZero();

                assertThat(List.of(audit.terminate(), recorder.terminate(), spy.terminate()))
                        .containsExactly(1, 0, 0);
                assertNamesEachFault(String.join("\n", audit.output()));
            }
        }
        assertNamesEachFault(Fomsmith.run("audit", folder.resolve("r.db")).out());
        NodeList failures = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("reports/audit.xml").toFile())
                .getElementsByTagName("failure");
        assertThat(failures.getLength()).isEqualTo(FINDINGS.size());
        assertThat(Files.readAllLines(folder.resolve("spy.jsonl")))
                .allMatch(line -> JsonParser.parseString(line)
                        .getAsJsonObject()
                        .get("class")
                        .getAsString()
                        .endsWith("Tank"))
                .anyMatch(line -> line.contains("\"undecodable\":{\"TurretAzimuth\":{\"bytes\":\"3fb999999999999a\""));
    }
}
