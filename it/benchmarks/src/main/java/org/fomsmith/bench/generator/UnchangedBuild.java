package org.fomsmith.bench.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Times whole runs of Maven on a project whose code has been generated already. */
public final class UnchangedBuild {
    private static final int TURNS = 7;

    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <groupId>com.example</groupId>
              <artifactId>unchanged</artifactId>
              <version>1</version>
              <pluginRepositories>
                <pluginRepository>
                  <id>outer</id>
                  <url>${outer}</url>
                  <releases><checksumPolicy>ignore</checksumPolicy></releases>
                </pluginRepository>
              </pluginRepositories>
              <build>
                <plugins>
                  <plugin>
                    <groupId>org.fomsmith</groupId>
                    <artifactId>fomsmith-maven-plugin</artifactId>
                    <version>${fomsmith.version}</version>
                    <executions><execution><goals><goal>generate</goal></goals></execution></executions>
                  </plugin>
                </plugins>
              </build>
            </project>
            """;

    private final Path project = Path.of("unchanged-build").toAbsolutePath();
    private final Path fom;

    /** The FOM is NETN 3 where that is at hand, and else a synthetic one. */
    private UnchangedBuild() throws IOException {
        Files.writeString(Files.createDirectories(project).resolve("pom.xml"), POM);
        Path netn = Path.of(System.getProperty("shared.folder", ""), "corpus", "sets", "netn3");
        fom = Files.isDirectory(netn) ? netn : SyntheticFom.write(project, 2);
    }

    /** The nanoseconds of each run that has nothing to generate, and of each that skips the goal. They take turns. */
    public static Map<String, List<Double>> times() throws IOException, InterruptedException {
        UnchangedBuild build = new UnchangedBuild();
        build.time(false);
        List<Double> unchanged = new ArrayList<>();
        List<Double> skipped = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            unchanged.add(build.time(false));
            skipped.add(build.time(true));
        }
        return Map.of("unchanged", unchanged, "skipped", skipped);
    }

    private double time(boolean skips) throws IOException, InterruptedException {
        Path log = project.resolve("build.log");
        ProcessBuilder maven = new ProcessBuilder(
                        Path.of(System.getProperty("bench.maven"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                                .toString(),
                        "--batch-mode",
                        "generate-sources",
                        "-Dmaven.repo.local=" + project.resolveSibling("repository"),
                        "-Douter="
                                + Path.of(System.getProperty("bench.outerRepository"))
                                        .toUri(),
                        "-Dfomsmith.version=" + System.getProperty("bench.version"),
                        "-Dfomsmith.packageName=com.example.model",
                        "-Dfomsmith.sourceDirectory=" + fom,
                        "-Dfomsmith.skip=" + skips)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        long start = System.nanoTime();
        if (maven.start().waitFor() != 0) {
            throw new IOException("The build has failed: see " + log);
        }
        return (double) (System.nanoTime() - start);
    }
}
