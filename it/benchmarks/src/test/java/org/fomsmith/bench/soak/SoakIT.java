package org.fomsmith.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each runs in a JVM of its own, with a heap of 32 MiB and a collector that leaves no dead objects to be weighed. */
@Timeout(300)
class SoakIT {
    private static String run(Class<?> main, String argument) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepDeadRatio=0",
                        "-Dportico.connection=jvm",
                        "-Dportico.loglevel=OFF",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        argument)
                .redirectErrorStream(true)
                .start();
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aMillionUpdatesLoseNothingAndKeepNothing() throws Exception {
        assertThat(run(Soak.class, "1000000"))
                .containsPattern(
                        "1000000 updates, 10000 deletions, 40 visitors, \\d{3} hand-overs, 1000 moves of a view, 3\\d{5} updates recorded");
    }

    @Test
    void messagesForAHeldClockAreDeliveredEarlyAtTheBound() throws Exception {
        assertThat(run(Overflow.class, "held"))
                .doesNotContain("A task ran early")
                .containsOnlyOnce("BACKLOG: Messages are delivered before their time")
                .containsPattern("\\b4[78]\\d{4} received");
    }

    @Test
    void aReceiverThatNeverTicksLosesItsConnectionToTheEmbeddedRti() throws Exception {
        assertThat(run(Overflow.class, "embedded")).containsPattern("CONNECTION_LOST: .*KiB of messages were waiting");
    }

    @Test
    void aReceiverThatNeverTicksLosesItsConnectionToPortico() throws Exception {
        assumeFalse(
                System.getProperty("rti.jar", "").isEmpty(),
                "No RTI: set RTI_HOME or the Maven property rti.home to Portico's folder");
        assertThat(run(Overflow.class, "portico")).containsPattern("CONNECTION_LOST: .*KiB of messages were waiting");
    }
}
