package org.fomsmith.it.startup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.examples.range.Demo;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each case needs a class path of its own, so it runs the demo in another JVM. */
class BackendChoiceIT {
    @TempDir
    private Path directory;

    private String runDemo(String property, String... leftOut) throws IOException, InterruptedException {
        String rtiJar = System.getProperty("rti.jar", "");
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.equals(rtiJar) && !entry.matches(".*(ieee1516e-api|hla13|rti-dis).*"))
                .filter(entry -> Stream.of(leftOut)
                        .noneMatch(Path.of(entry).getFileName().toString()::contains))
                .collect(joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-Dfomsmith.rti=" + property, "-cp", classPath, Demo.class.getName())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    @Test
    void theOnlyBackEndIsUsed() throws Exception {
        assertThat(runDemo("", "rti-1516e"))
                .contains("\"viewer\" created the federation \"Range\"", "T-1 fires at Target-1");
    }

    @Test
    void thePropertyChoosesAmongSeveralAndNothingElseDoes() throws Exception {
        assertThat(runDemo("embedded")).contains("T-1 fires at Target-1");
        assertThat(runDemo("")).contains("RtiException", "[1516e, embedded]", "-Dfomsmith.rti=");
    }

    @Test
    void aBackEndThatIsNotThereIsNotReplacedByAnother() throws Exception {
        assertThat(runDemo("1516e", "rti-1516e"))
                .contains("asks for \"1516e\"", "fomsmith-rti-1516e")
                .doesNotContain("T-1");
        assertThat(runDemo("", "rti-1516e", "rti-embedded")).contains("No RTI back end is on the class path");
    }

    @Test
    void withoutAnRtiJarTheErrorSaysWhatToPutWhere() throws Exception {
        assertThat(runDemo("1516e"))
                .contains("No IEEE 1516e RTI is on the class path", "$RTI_HOME/lib/portico.jar")
                .doesNotContain("NoClassDefFoundError");
    }

    /** Maven puts only what a module requires on the module path. */
    @Test
    void theBindingRunsOnTheModulePathWithItsSharedPartOnTheClassPath() throws Exception {
        Machine.rtiJar();
        Map<Boolean, String> paths = Stream.of(
                        JavaProcess.classPathWithOnly("1516e").split(File.pathSeparator, -1))
                .collect(Collectors.partitioningBy(
                        entry -> entry.matches(".*fomsmith-(runtime|rti-1516e)-[^/]*"), joining(File.pathSeparator)));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dportico.connection=jvm",
                        "-p",
                        paths.get(true),
                        "--add-modules",
                        "ALL-DEFAULT,ALL-MODULE-PATH",
                        "-cp",
                        paths.get(false),
                        Demo.class.getName())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains("T-1 fires at Target-1");
    }
}
