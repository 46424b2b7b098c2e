package org.fomsmith.it.rpr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wireshark reads the PDUs that are sent. */
class DisSharkIT {
    @TempDir
    private Path folder;

    private String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(command[0]).isZero();
        return output;
    }

    /** The text of each PDU, on one line. Nothing is captured: the datagrams go through a file. */
    private List<String> decode(List<byte[]> datagrams) throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(each -> Files.isExecutable(Path.of(each, "tshark"))),
                "tshark is not installed");
        Files.write(
                folder.resolve("pdus.txt"),
                datagrams.stream()
                        .map(bytes -> "0000 " + HexFormat.ofDelimiter(" ").formatHex(bytes))
                        .toList());
        run("text2pcap", "-u", "3000,3000", "pdus.txt", "pdus.pcap");
        return Stream.of(
                        run("tshark", "-n", "-r", "pdus.pcap", "-O", "dis").split("Distributed Interactive Simulation"))
                .skip(1)
                .map(text -> text.replaceAll("[.01 ]{19,} = ", " ").replaceAll("\\s+", " "))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"RPR_2, 6", "RPR_3, 7"})
    void eachFieldIsAsItWasSet(Edition edition, int version) throws Exception {
        List<String> pdus = decode(DisSamples.all(edition, "exercise=9 version=" + version));
        assertThat(pdus)
                .hasSize(7)
                .allSatisfy(pdu -> assertThat(pdu)
                        .contains("(" + version + ") Exercise ID: 9", "Timestamp: 09:59.99999")
                        .doesNotContain("Malformed"));
        assertThat(pdus.get(0))
                .contains(
                        "Entity State PDU " + id("Entity ID", 5, 6, 1),
                        "Force ID: 2",
                        "Entity Type, (1:1:225:1:1:3:0)",
                        "Alternative Entity Type, (1:1:222:1:2:4:5)",
                        "Velocity X: 1 Y: 2 Z: 3",
                        "Location X: 1000.5 Y: 2000.25 Z: -3000",
                        "Psi: 0.5 Theta: 0.25 Phi: -0.125",
                        "Appearance: 0x00449813",
                        "Mobility: Mobility kill",
                        "Moderate damage",
                        "hatch is open",
                        "Head Lights: On",
                        "Flames present",
                        "Forest camouflage",
                        "Power plant on",
                        "DRM(R, V, W)",
                        "acceleration X: 4",
                        "acceleration Y: 5",
                        "acceleration Z: 6",
                        "Velocity X: 0.5",
                        "Velocity Y: 0.75",
                        "Velocity Z: 1.5",
                        "ASCII (1) Entity Marking: ALPHA-1",
                        "Capabilities: 2",
                        "Parameter Type: 512 Part Type, (2:1:225:1:2:3:4)",
                        "To ID: 0 Parameter Type: 4107 Parameter Value: 1.5",
                        "To ID: 2 Parameter Type: 4429 Parameter Value: 0.25");
        assertThat(pdus.subList(1, 4))
                .allSatisfy(pdu -> assertThat(pdu)
                        .contains("Event ID Site: 5 Application: 6 Event Number: 33", "Velocity X: 1 Y: 2 Z: 3"));
        assertThat(pdus.subList(1, 3))
                .allSatisfy(pdu -> assertThat(pdu)
                        .contains(
                                id("Firing Entity ID", 5, 6, 1),
                                id("Target Entity ID", 7, 8, 9),
                                id("Munition ID", 7, 8, 10),
                                "World Coordinates X: 10 Y: 20 Z: 30",
                                "Munition, (2:2:225:2:13:1:0)",
                                "Warhead: 1000 Fuse: 1100 Quantity: 3 Rate: 60"));
        assertThat(pdus.get(1)).contains("Fire PDU", "Fire Mission Index: 42", "Range: 1000");
        assertThat(pdus.get(2)).contains("Detonation PDU", "Entity Coordinates X: 4 Y: 5 Z: 6", "Ground impact");
        assertThat(pdus.get(3))
                .contains(
                        id("Issuing Entity ID", 5, 6, 1),
                        id("Colliding Entity ID", 7, 8, 9),
                        "Elastic (1)",
                        "Mass: 1000",
                        "entity) X: 4 Y: 5 Z: 6");
        assertThat(pdus.subList(4, 7))
                .allSatisfy(pdu -> assertThat(pdu)
                        .contains(
                                id("Originating Entity ID", 1, 2, 3),
                                id("Receiving Entity ID", 4, 5, 6),
                                "Request ID: 77"));
        assertThat(pdus.get(4)).contains("Real World Time Timestamp: 361800.0", "Simulation Time Timestamp: 720900.0");
        assertThat(pdus.get(5))
                .contains("Real World Time Timestamp: 361800.0", "Termination (2)")
                .containsPattern("Frozen Behavior: [^(]*\\(5\\)");
        assertThat(pdus.get(6)).contains("Stop Freeze (4)", "Unable To Comply (2)");
    }

    private static String id(String field, int site, int application, int entity) {
        return "%s Entity ID Site: %d Entity ID Application: %d Entity ID Entity: %d"
                .formatted(field, site, application, entity);
    }
}
