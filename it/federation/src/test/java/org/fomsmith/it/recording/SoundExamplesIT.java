package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.formation.Formation;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.queues.Queues;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.examples.space.Space;
import org.fomsmith.examples.workshop.Plan;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.recording.Recorder;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.model.Fom;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** An audit finds nothing in the project's examples. */
@Timeout(300)
class SoundExamplesIT {
    @TempDir
    private Path folder;

    private void assertSound(
            TestedRti rti, Fom fom, DynamicFom.Builder watched, Consumer<Supplier<AmbassadorBuilder>> example)
            throws IOException {
        Path file = folder.resolve("example.db");
        try (Exercise exercise = new Exercise(rti)) {
            exercise.join(exercise.builder(fom));
            try (Recorder recorder =
                    Recorder.start(watched.read().fom(), file, settings -> exercise.join(exercise.into(settings)))) {
                exercise.settle();
                CompletableFuture<?> running =
                        CompletableFuture.runAsync(() -> example.accept(() -> exercise.builder(fom)));
                while (!running.isDone()) {
                    exercise.tick();
                    LockSupport.parkNanos(1_000_000);
                }
                running.join();
                exercise.settle();
                assertThat(recorder.isRecording()).isTrue();
            }
        }
        Fomsmith audit = Fomsmith.run("audit", file);
        assertThat(audit.out()).matches("No findings in [1-9]\\d+ messages .*\\s*");
        assertThat(audit.status()).isZero();
    }

    private static DynamicFom.Builder fom(String name) {
        return DynamicFom.builder(Machine.project("foms/" + name));
    }

    @ParameterizedTest
    @OnEachRti
    void theRobots(TestedRti rti) throws IOException {
        assertSound(
                rti,
                Jvb.FOM,
                fom("jvb-like"),
                settings -> org.fomsmith.examples.robots.Demo.run(List.of(Role.values()), settings));
    }

    @ParameterizedTest
    @OnEachRti
    void theRange(TestedRti rti) throws IOException {
        assertSound(
                rti,
                Dis.FOM,
                fom("dis-like").motions(List.of("Entity: Kinematics")),
                settings -> org.fomsmith.examples.range.Demo.run(
                        settings, new PrintStream(OutputStream.nullOutputStream())));
    }

    @ParameterizedTest
    @OnEachRti
    void theFormation(TestedRti rti) throws IOException {
        assertSound(rti, Space.FOM, fom("formation"), settings -> Formation.run(3, 1, settings));
    }

    @ParameterizedTest
    @OnEachRti
    void theWorkshop(TestedRti rti) throws IOException {
        assertSound(
                rti,
                Queues.FOM,
                fom("queues"),
                settings -> org.fomsmith.examples.workshop.Demo.run(
                        new Plan(1, 6, Duration.ofHours(6), Duration.ofMinutes(1)), settings));
    }
}
