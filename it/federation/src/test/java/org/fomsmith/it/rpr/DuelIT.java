package org.fomsmith.it.rpr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.fomsmith.it.recording.Fomsmith;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One compiled program, in processes that differ only in their class paths and settings. */
class DuelIT {
    private final String federation = "Duel-" + UUID.randomUUID();
    private final List<JavaProcess> processes = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        processes.forEach(JavaProcess::close);
    }

    private JavaProcess start(Edition edition, String backEnd, String settings, String... roles) throws Exception {
        String classPath = edition.folder() + File.pathSeparator + JavaProcess.classPathWithOnly(backEnd);
        // The JVM's option stands where the main class would.
        JavaProcess process = JavaProcess.start(
                folder,
                classPath,
                "-Dfomsmith.settings=" + settings,
                Stream.concat(Stream.of("Duel", federation), Stream.of(roles)).toArray(String[]::new));
        processes.add(process);
        process.await(roles[0] + " has joined");
        return process;
    }

    private static void assertTargetIsDestroyed(JavaProcess shooter, JavaProcess target) throws InterruptedException {
        assertThat(shooter.await("destroyed")).isEqualTo("destroyed T-72 1:2:1 at 1.0 m/s");
        assertThat(target.await("target was")).isEqualTo("target was [hit after a fire] by 1:1:1");
    }

    @Test
    void onTheEmbeddedRti() throws Exception {
        JavaProcess both = start(Edition.RPR_2, "embedded", "", "target", "shooter");
        assertTargetIsDestroyed(both, both);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1516e", "hla13"})
    void onPortico(String backEnd) throws Exception {
        Machine.rtiJar();
        JavaProcess target = start(Edition.RPR_2, backEnd, "", "target");
        assertTargetIsDestroyed(start(Edition.RPR_2, backEnd, "", "shooter"), target);
    }

    @Test
    void onDis() throws Exception {
        int one = DisWire.freePort();
        int other = DisWire.freePort();
        JavaProcess target = start(Edition.RPR_2, "dis", DisWire.settings(one, other), "target");
        assertTargetIsDestroyed(start(Edition.RPR_2, "dis", DisWire.settings(other, one), "shooter"), target);
    }

    @ParameterizedTest
    @CsvSource({"RPR_2, shooter, target", "RPR_3, target, shooter"})
    void throughTheGateway(Edition edition, String onDis, String onPortico) throws Exception {
        Machine.rtiJar();
        int one = DisWire.freePort();
        int other = DisWire.freePort();
        JavaProcess gateway = JavaProcess.fomsmith(
                folder,
                "",
                "gateway",
                "--fom",
                edition.modules().toString(),
                "--federation",
                federation,
                "--dis",
                DisWire.settings(one, other));
        processes.add(gateway);
        gateway.await("Passing messages");
        Map<String, JavaProcess> roles = Map.of(
                onPortico,
                start(edition, "1516e", "", onPortico),
                onDis,
                start(edition, "dis", DisWire.settings(other, one), onDis));

        assertTargetIsDestroyed(roles.get("shooter"), roles.get("target"));
        assertThat(gateway.terminate()).isZero();
    }

    @Test
    void theToolsWatchDis() throws Exception {
        List<Integer> ports = List.of(DisWire.freePort(), DisWire.freePort(), DisWire.freePort());
        List<List<String>> commands = List.of(List.of("spy"), List.of("audit"), List.of("record", "duel.db"));
        for (int i = 0; i < commands.size(); i++) {
            processes.add(JavaProcess.fomsmith(
                    folder,
                    "",
                    Stream.concat(
                                    commands.get(i).stream(),
                                    Stream.of(
                                            "--fom",
                                            Edition.RPR_2.modules().toString(),
                                            "--rti",
                                            "dis",
                                            "--local-settings",
                                            "listen=127.0.0.1:" + ports.get(i)))
                            .toArray(String[]::new)));
            processes.get(i).await("Joined");
        }
        String copies = ports.stream().map(port -> " send=127.0.0.1:" + port).collect(joining());
        int one = DisWire.freePort();
        int other = DisWire.freePort();
        JavaProcess target =
                start(Edition.RPR_2, "dis", DisWire.settings(one, other) + copies + " heartbeat=0.5", "target");
        assertTargetIsDestroyed(start(Edition.RPR_2, "dis", DisWire.settings(other, one) + copies, "shooter"), target);
        assertThat(target.finish()).isZero();

        for (JavaProcess tool : processes.subList(0, commands.size())) {
            assertThat(tool.terminate()).as("%s", tool.lines()).isZero();
        }
        assertThat(String.join("\n", processes.get(0).output())).contains("MunitionDetonation", "Destroyed");
        assertThat(String.join("\n", processes.get(1).output())).contains("No findings");
        assertThat(Fomsmith.run("export", folder.resolve("duel.db")).out()).contains("WeaponFire", "1:2:1");
    }
}
