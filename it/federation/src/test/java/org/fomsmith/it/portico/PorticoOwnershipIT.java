package org.fomsmith.it.portico;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.Rounds;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ownership among processes on Portico's loopback stack. */
class PorticoOwnershipIT {
    private final String federation = "Ownership-" + UUID.randomUUID();
    private final List<JavaProcess> processes = new ArrayList<>();

    @TempDir
    private Path directory;

    @BeforeEach
    void requirePortico() {
        Machine.rtiJar();
    }

    @AfterEach
    void killProcesses() {
        processes.forEach(JavaProcess::close);
    }

    private JavaProcess start(String name) throws IOException, InterruptedException {
        JavaProcess process = JavaProcess.start(directory, Contender.class, federation, name);
        processes.add(process);
        process.await("joined");
        return process;
    }

    private List<JavaProcess> startThreeThatKnowTheUnit() throws IOException, InterruptedException {
        List<JavaProcess> three = List.of(start("A"), start("B"), start("C"));
        three.get(0).say("register");
        three.get(1).await("discovered");
        three.get(2).await("discovered");
        return three;
    }

    private List<String> lines(String prefix) {
        return processes.stream()
                .flatMap(process -> process.lines().stream())
                .filter(line -> line.startsWith(prefix))
                .toList();
    }

    private void awaitCounts(int count) {
        Rounds.untilPasses(
                () -> assertThat(lines("count ")).as("of %s", lines("")).hasSizeGreaterThanOrEqualTo(count),
                () -> LockSupport.parkNanos(10_000_000));
    }

    private void assertEachCountOnce() {
        List<String> counts = lines("count ");
        assertThat(counts)
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, counts.size())
                        .mapToObj(count -> "count " + count)
                        .toList());
    }

    @Test
    void threeThatClaimAFreeAttributeAtOnceTakeTurnsWithIt() throws Exception {
        List<JavaProcess> three = startThreeThatKnowTheUnit();
        three.get(0).say("release");
        three.get(0).await("done release");

        for (JavaProcess process : three) {
            process.say("ask");
        }

        // The last that has turns left keeps the attribute, as nobody asks for it any more.
        awaitCounts(3 * Contender.TURNS - 2);
        for (JavaProcess process : List.of(three.get(2), three.get(1), three.get(0))) {
            assertThat(process.finish()).isZero();
        }
        assertEachCountOnce();
        assertThat(lines("problem")).isEmpty();
    }

    @Test
    void anAttributeGoesToAndFromAPlainFederate() throws Exception {
        JavaProcess ours = start("A");
        String classPath = Machine.project("it/federation/target/test-classes") + File.pathSeparator + Machine.rtiJar();
        JavaProcess plain = JavaProcess.start(directory, classPath, PlainContender.class, federation);
        processes.add(plain);
        ours.say("register");
        plain.await("discovered");

        for (int round = 1; round <= 3; round++) {
            plain.say("ask");
            awaitCounts(2 * round);
        }

        assertThat(plain.lines()).containsSubsequence("count 1", "count 3", "count 5");
        assertEachCountOnce();
    }
}
