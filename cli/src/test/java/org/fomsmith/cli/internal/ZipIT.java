package org.fomsmith.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the shell script")
class ZipIT {
    @TempDir
    private Path folder;

    private Path script;

    /** Java's file system for zips gives the permissions that an unzip program would set. */
    @BeforeEach
    void unpack() throws IOException {
        Path home = Files.createDirectories(folder.resolve("Program Files (x86)"));
        try (FileSystem zip = FileSystems.newFileSystem(
                        Path.of(System.getProperty("zip")), Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath("fomsmith"))) {
            for (Path entry : entries.toList()) {
                Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(entry);
                Files.setPosixFilePermissions(Files.copy(entry, home.resolve(entry.toString())), permissions);
            }
        }
        script = home.resolve("fomsmith/bin/fomsmith");
    }

    private String run(Path program, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program.toString()), Stream.of(arguments))
                .toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void itWorksInAPathWithSpacesAndSaysNothingButWhatItWrote() throws Exception {
        Path fom = Path.of(System.getProperty("project.root"), "foms/battle");

        assertThat(run(script, "docs", "--fom", fom.toString(), "--out", "my page.html"))
                .isEqualTo("Wrote my page.html\n");
        assertThat(folder.resolve("my page.html")).isNotEmptyFile();
    }

    @Test
    void itGivesItsVersionThroughALink() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.relativize(script));

        assertThat(run(link, "--version")).matches("fomsmith \\d+\\.\\d+\\.\\d+\\S*\n");
    }
}
