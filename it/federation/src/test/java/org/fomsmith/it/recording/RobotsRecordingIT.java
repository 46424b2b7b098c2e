package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.robots.Demo;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.recording.Recorder;
import org.fomsmith.recording.Replay;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** Records the robots, and compares what a viewer gets from the replay with what one got from the exercise. */
@Timeout(400)
class RobotsRecordingIT {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @TempDir
    private Path folder;

    private Path file() {
        return folder.resolve("robots.db");
    }

    /** The result is what a viewer has seen. */
    private List<String> record(TestedRti rti) throws IOException {
        try (Exercise exercise = new Exercise(rti)) {
            RobotViewer viewer = new RobotViewer(exercise.join(exercise.into(RobotViewer.settings())));
            try (Recorder recorder =
                    Recorder.start(Jvb.FOM, file(), settings -> exercise.join(exercise.into(settings)))) {
                exercise.settle();
                CompletableFuture<?> robots = CompletableFuture.runAsync(
                        () -> Demo.run(List.of(Role.values()), () -> exercise.builder(Jvb.FOM)));
                exercise.await(() -> robots.isDone() && viewer.hasSeenTheEnd());
                robots.join();
                exercise.await(() -> recorder.ambassador().find("V-199").isEmpty()
                        && recorder.ambassador().find("R-49.sensor").isEmpty());
            }
            assertThat(viewer.lines()).hasSizeGreaterThan(7000);
            return viewer.lines();
        }
    }

    private List<String> replay(TestedRti rti, Replay.Builder replay) throws IOException {
        try (Exercise exercise = new Exercise(rti)) {
            RobotViewer viewer = new RobotViewer(exercise.join(exercise.into(RobotViewer.settings())));
            exercise.settle();
            try (Replay playing = replay.start(settings -> exercise.join(exercise.into(settings)))) {
                exercise.await(() -> playing.isDone() && viewer.hasSeenTheEnd());
                exercise.settle();
            }
            return viewer.lines();
        }
    }

    @Test
    void onTheEmbeddedRtiTheWholeOrderIsKept() throws IOException {
        List<String> live = record(TestedRti.EMBEDDED);

        assertThat(replay(TestedRti.EMBEDDED, Replay.builder(file()).speed(Double.POSITIVE_INFINITY)))
                .isEqualTo(RobotViewer.untimed(live));
    }

    @ParameterizedTest
    @OnEachRti
    void aViewerGetsEachSendersValuesInTheSameOrder(TestedRti rti) throws IOException {
        List<String> live = record(rti);

        assertThat(RobotViewer.bySource(replay(rti, Replay.builder(file()).speed(50))))
                .isEqualTo(RobotViewer.bySource(RobotViewer.untimed(live)));
    }

    @ParameterizedTest
    @OnEachRti
    void inLogicalTimeAConstrainedViewerGetsTheRecordedTimestamps(TestedRti rti) throws IOException {
        List<String> live = record(TestedRti.EMBEDDED);

        try (Exercise exercise = new Exercise(rti)) {
            Ambassador viewing = exercise.join(exercise.into(RobotViewer.settings()
                    .timePolicy(TimePolicy.constrained(SECOND, SECOND).withLaterStart())));
            RobotViewer viewer = new RobotViewer(viewing);
            exercise.settle();
            try (Replay replay =
                    Replay.builder(file()).inLogicalTime().start(settings -> exercise.join(exercise.into(settings)))) {
                viewing.enableTimeAt(Duration.ZERO);
                exercise.await(() -> replay.isDone() && viewer.hasSeenTheEnd());
            }
            assertThat(viewer.lines()).containsExactlyInAnyOrderElementsOf(live);
            assertThat(viewer.lines().stream().map(line -> Duration.parse(line.replaceFirst(".* at ", ""))))
                    .isSorted();
        }
    }

    private String jvb() {
        return Machine.project("foms/jvb-like").toAbsolutePath().toString();
    }

    private JavaProcess role(String name) throws IOException {
        String classPath = JavaProcess.classPathWithOnly("1516e");
        return JavaProcess.start(folder, classPath, Demo.class, name);
    }

    private JavaProcess viewer(String federation) throws Exception {
        Machine.rtiJar();
        JavaProcess viewer = JavaProcess.start(folder, RobotViewer.class, federation);
        viewer.await("watching");
        return viewer;
    }

    private static List<String> seenBy(JavaProcess viewer) throws InterruptedException {
        return RobotViewer.untimed(viewer.output().stream()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.substring(2))
                .toList());
    }

    private List<String> replayBetweenProcesses() throws Exception {
        try (JavaProcess viewer = viewer("Review");
                JavaProcess replay = JavaProcess.fomsmith(
                        folder, "", "replay", "--federation", "Review", "--speed", "10", file().toString())) {
            assertThat(replay.finish()).as("%s", replay.lines()).isZero();
            return seenBy(viewer);
        }
    }

    @Test
    void betweenPorticoProcessesTheCommandsRecordAndReplay() throws Exception {
        List<String> live;
        try (JavaProcess viewer = viewer("Robots");
                JavaProcess recorder = JavaProcess.fomsmith(
                        folder, "", "record", "--fom", jvb(), "--federation", "Robots", file().toString())) {
            recorder.await("Recording into");
            try (JavaProcess traffic = role("traffic");
                    JavaProcess robots = role("robots");
                    JavaProcess command = role("command")) {
                command.await("Command sees");
                assertThat(List.of(traffic.finish(), robots.finish(), command.finish()))
                        .containsOnly(0);
            }
            live = seenBy(viewer);
            assertThat(recorder.terminate()).as("%s", recorder.lines()).isZero();
        }

        assertThat(live).hasSizeGreaterThan(7000);
        assertThat(RobotViewer.bySource(replayBetweenProcesses())).isEqualTo(RobotViewer.bySource(live));
        assertThat(Fomsmith.run("audit", file()).out()).startsWith("No findings in ");
    }
}
