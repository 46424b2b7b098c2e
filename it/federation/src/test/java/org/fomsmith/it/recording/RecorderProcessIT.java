package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.recording.Replay;
import org.fomsmith.rti.embedded.TestFederation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The command as a process on Portico, when it is early, when it is killed, and when its file cannot grow. */
@Timeout(200)
class RecorderProcessIT {
    private final String federation = "Stopped-" + UUID.randomUUID();

    @TempDir
    private Path folder;

    private JavaProcess counter(int filler) throws Exception {
        Machine.rtiJar();
        JavaProcess counter = JavaProcess.start(folder, Counter.class, federation, String.valueOf(filler));
        counter.await("sent");
        return counter;
    }

    private JavaProcess recorder(String limit) throws Exception {
        JavaProcess recorder = JavaProcess.fomsmith(
                folder,
                limit,
                "record",
                "--fom",
                Machine.project("foms/dis-like").toAbsolutePath().toString(),
                "--federation",
                federation,
                "r.db");
        recorder.await("Recording into");
        return recorder;
    }

    private List<Integer> replayedNumbers() throws IOException {
        List<Integer> numbers = new ArrayList<>();
        try (TestFederation test = new TestFederation()) {
            test.join(Dis.FOM, "viewer").subscribe(Fire.CLASS, fire -> numbers.add(fire.getQuantity()));
            try (Replay replay = Replay.builder(folder.resolve("r.db")).start(test::join)) {
                test.run(replay.length().plusSeconds(1));
            }
        }
        assertThat(numbers)
                .isNotEmpty()
                .isEqualTo(IntStream.range(0, numbers.size())
                        .mapToObj(i -> numbers.get(0) + i)
                        .toList());
        return numbers;
    }

    @Test
    void aKillLosesAtMostTheLastSecondAndLeavesAFileThatReplays() throws Exception {
        try (JavaProcess counter = counter(0);
                JavaProcess recorder = recorder("")) {
            recorder.await("Recorded ");
            long killedAt = System.currentTimeMillis();
            recorder.kill();

            List<Integer> numbers = replayedNumbers();
            long firstLostAt = Long.parseLong(counter.await("sent " + (numbers.get(numbers.size() - 1) + 1) + " ")
                    .split(" ", -1)[2]);
            assertThat(killedAt - firstLostAt).isLessThan(1000);
            assertThat(Fomsmith.run("export", folder.resolve("r.db")).err()).contains("where its recorder was stopped");
        }
    }

    @Test
    void aFileThatCannotGrowStopsItWithAnErrorAndStaysReadable() throws Exception {
        try (JavaProcess counter = counter(10_000);
                JavaProcess recorder = recorder("ulimit -f 6000")) {
            assertThat(recorder.finish()).as("beside %s", counter).isEqualTo(1);

            assertThat(recorder.output())
                    .anyMatch(line -> line.startsWith("r.db cannot") && line.contains("disk may be full"));
            assertThat(recorder.await("r.db cannot"))
                    .contains("has the " + replayedNumbers().size() + " messages");
        }
    }

    @Test
    void itWaitsForAFederationThatDoesNotExistYet() throws Exception {
        try (JavaProcess recorder = JavaProcess.fomsmith(
                folder,
                "",
                "record",
                "--fom",
                Machine.project("foms/dis-like").toAbsolutePath().toString(),
                "--federation",
                federation,
                "--wait",
                "2m",
                "--for",
                "2s",
                "r.db")) {
            assertThat(recorder.await("The federation")).contains("does not exist", "Waiting up to 120 s");
            try (JavaProcess counter = counter(0)) {
                assertThat(recorder.finish())
                        .as("%s beside %s", recorder.lines(), counter)
                        .isZero();
            }
        }
        assertThat(replayedNumbers()).hasSizeGreaterThan(10);
    }
}
