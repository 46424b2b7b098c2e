package org.fomsmith.it.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the public API to its record, which only ever grows. */
class PublicApiIT {
    private static final Path MODULE = Artifact.ROOT.resolve("it/compatibility");

    @ParameterizedTest
    @EnumSource
    void theRuntimeKeepsItsApi(Artifact artifact) throws Exception {
        NavigableSet<String> present = Signatures.of(artifact);
        assertThat(present).as("internal types in public signatures").noneMatch(line -> line.contains(".internal."));
        assertMatchesRecord(artifact.id, present);
    }

    @Test
    void thePluginKeepsItsGoalsAndParameters() throws Exception {
        assertMatchesRecord("fomsmith-maven-plugin", Goals.read());
    }

    private static void assertMatchesRecord(String artifactId, NavigableSet<String> present) throws IOException {
        Path record = MODULE.resolve("api/" + artifactId + ".txt");
        List<String> recorded = Files.readAllLines(record);
        assertThat(recorded.stream().filter(line -> !present.contains(line)))
                .as("released API of %s that is gone or has changed, which would break users' programs", artifactId)
                .isEmpty();

        Path grown = Files.createDirectories(MODULE.resolve("target/api")).resolve(record.getFileName());
        Files.writeString(grown, String.join("\n", present) + "\n");
        NavigableSet<String> added = new TreeSet<>(present);
        recorded.forEach(added::remove);
        assertThat(added)
                .as("new API. To promise it for good, copy %s to %s", grown, record)
                .isEmpty();
    }

    /** The check in javac that finds a missing comment also asks for a tag on each parameter, which this project does not. */
    @ParameterizedTest
    @EnumSource
    void everyPublicMemberHasJavadoc(Artifact artifact, @TempDir Path classes) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options =
                List.of("-proc:none", "-Xdoclint:missing/protected", "-Xmaxwarns", "100000", "-d", classes.toString());
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            assertThat(javac.getTask(
                                    null,
                                    files,
                                    diagnostics,
                                    options,
                                    null,
                                    files.getJavaFileObjectsFromPaths(artifact.apiSources()))
                            .call())
                    .as("%s", diagnostics.getDiagnostics())
                    .isTrue();
        }
        assertThat(diagnostics.getDiagnostics().stream()
                        .filter(each -> each.getMessage(Locale.ROOT).contains("no comment"))
                        .map(Object::toString))
                .isEmpty();
    }
}
