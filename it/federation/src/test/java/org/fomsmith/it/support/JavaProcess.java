package org.fomsmith.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A JVM on Portico's loopback stack, whose lines of output a test can wait for. */
public final class JavaProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Process process;
    private final List<String> lines = new ArrayList<>();
    private boolean ended;

    private JavaProcess(Process process) {
        this.process = process;
        Thread reader = new Thread(this::collect, "output of " + process.pid());
        reader.setDaemon(true);
        reader.start();
    }

    /** The tests' class path with one back end, such as "1516e", which a federate then finds by itself. */
    public static String classPathWithOnly(String backEnd) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.matches(".*fomsmith-rti-(?!hla-|" + backEnd + "-)[^/]*"))
                .collect(joining(File.pathSeparator));
    }

    /** Starts a class with all that the tests have on their class path. */
    public static JavaProcess start(Path directory, Class<?> main, String... arguments) throws IOException {
        return start(directory, System.getProperty("java.class.path"), main, arguments);
    }

    public static JavaProcess start(Path directory, String classPath, Class<?> main, String... arguments)
            throws IOException {
        return start(directory, classPath, main.getName(), arguments);
    }

    public static JavaProcess start(Path directory, String classPath, String main, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.net.preferIPv4Stack=true",
                "-cp",
                loopback() + File.pathSeparator + classPath,
                main));
        command.addAll(List.of(arguments));
        return start(directory, new ProcessBuilder(command));
    }

    /** Starts the built command through its script, which has to find Portico. A shell's commands may come first, such as a limit. */
    public static JavaProcess fomsmith(Path directory, String before, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                before + "\nexec \"$0\" \"$@\"",
                Machine.project("cli/target/fomsmith/bin/fomsmith")
                        .toAbsolutePath()
                        .toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.net.preferIPv4Stack=true",
                        "RTI_HOME", Machine.rtiJar().getParent().getParent().toString(),
                        "FOMSMITH_CLASSPATH", loopback().toString()));
        return start(directory, builder);
    }

    /** Without this folder first on the class path, Portico would use multicast. */
    private static Path loopback() {
        Path loopback = Machine.project("generated-examples/portico-loopback").toAbsolutePath();
        assertThat(loopback.resolve("etc/jgroups-udp.xml")).isRegularFile();
        return loopback;
    }

    private static JavaProcess start(Path directory, ProcessBuilder builder) throws IOException {
        builder.directory(directory.toAbsolutePath().toFile())
                .redirectErrorStream(true)
                .environment()
                .remove("RTI_RID_FILE");
        return new JavaProcess(builder.start());
    }

    private void collect() {
        try (BufferedReader reader = process.inputReader(UTF_8)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                record(line, false);
            }
            record("(ended)", true);
        } catch (IOException e) {
            record("(ended: " + e + ")", true);
        }
    }

    private synchronized void record(String line, boolean last) {
        lines.add(line);
        ended = last;
        notifyAll();
    }

    public synchronized List<String> lines() {
        return List.copyOf(lines);
    }

    /** The first line that starts with a prefix, however long ago it was printed. */
    public String await(String prefix) throws InterruptedException {
        return await(0, prefix);
    }

    /** The first line that starts with a prefix and is printed from now on. */
    public synchronized String awaitNext(String prefix) throws InterruptedException {
        return await(lines.size(), prefix);
    }

    private synchronized String await(int from, String prefix) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (int next = from; ; next++) {
            while (next == lines.size()) {
                if (ended || deadline - System.nanoTime() < 0) {
                    throw new AssertionError("No line \"" + prefix + "\" came. The last were:\n"
                            + String.join("\n", lines.subList(Math.max(0, next - 40), next)));
                }
                wait(1000);
            }
            if (lines.get(next).startsWith(prefix)) {
                return lines.get(next);
            }
        }
    }

    public void say(String line) throws IOException {
        process.outputWriter(UTF_8).append(line).append('\n').flush();
    }

    /** Ends its input, at which the test's federates resign, and gives its exit code. */
    public int finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("exited: %s", lines())
                .isTrue();
        return process.exitValue();
    }

    /** Asks it to end, as a service manager would, and gives its exit code. */
    public int terminate() throws IOException, InterruptedException {
        process.toHandle().destroy();
        return finish();
    }

    /** All its lines, once it has ended. */
    public List<String> output() throws InterruptedException {
        await("(ended");
        return lines();
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
