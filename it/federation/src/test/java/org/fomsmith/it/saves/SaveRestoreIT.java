package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.robots.Demo;
import org.fomsmith.examples.robots.Headquarters;
import org.fomsmith.examples.robots.Model;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.Saves;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** The example with robots must go on from a save exactly as it would have without. */
@Timeout(300)
class SaveRestoreIT {
    /** Of a run to 60 s that is never saved. */
    private static List<String> plainTrace = List.of();

    @BeforeAll
    static void runWithoutSaves() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            plainTrace = ((Headquarters) Demo.run(List.of(Role.values()), () -> exercise.builder(Jvb.FOM))
                            .get(0))
                    .trace();
        }
    }

    @TempDir
    Path folder;

    /** The three federates, ticked on the test's thread. */
    private final class Cast implements AutoCloseable {
        private final List<Ambassador> federates = new ArrayList<>();
        private final List<Model> models = new ArrayList<>();

        Cast(Exercise exercise) {
            for (Role role : Role.values()) {
                Ambassador federate = role.join(
                        exercise.builder(Jvb.FOM).saveFolder(folder).joinAttempts(20, Duration.ofMillis(100)));
                federates.add(federate);
                models.add(role.attach(federate));
            }
        }

        void start() {
            federates.forEach(Ambassador::pause);
            federates.forEach(federate -> federate.syncPoint("ready").register().achieveAlways());
            until(() -> federates.stream()
                    .allMatch(federate -> federate.syncPoint("ready").isSynchronized()));
            models.forEach(Model::start);
        }

        /** The others are wherever they happen to be. */
        void runUntil(double time) {
            federates.forEach(Ambassador::resume);
            until(() -> federates.get(0).time() >= time);
        }

        void save(String label) {
            assertThat(finish(federates.get(0).saves().requestSave(label))).isEmpty();
        }

        void restore(String label) {
            assertThat(finish(federates.get(0).saves().requestRestore(label))).isEmpty();
        }

        Optional<String> finish(SaveRequest request) {
            federates.get(0).pause();
            until(() -> request.isOver()
                    && federates.stream()
                            .noneMatch(federate ->
                                    federate.isConnected() && federate.saves().isUnderWay()));
            return request.failure();
        }

        void until(BooleanSupplier done) {
            Rounds.until(
                    done,
                    () -> federates.stream().filter(Ambassador::isConnected).forEach(Ambassador::tick));
        }

        List<String> trace() {
            return ((Headquarters) models.get(0)).trace();
        }

        @Override
        public void close() {
            federates.forEach(Ambassador::close);
        }
    }

    private static void assertIsThePlainTrace(List<String> trace) {
        assertThat(Arrays.mismatch(trace.toArray(), plainTrace.toArray()))
                .as("the first of %d lines that differs", trace.size())
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @OnEachRti
    void theSecondRunFromASaveHasTheTraceOfTheFirst(TestedRti rti) {
        rti.require(Ability.SAVE_AND_RESTORE);
        try (Exercise exercise = new Exercise(rti);
                Cast cast = new Cast(exercise)) {
            cast.start();
            cast.runUntil(30);
            cast.save("half");
            List<String> firstHalf = cast.trace();
            cast.runUntil(60);
            assertIsThePlainTrace(cast.trace());

            cast.restore("half");

            assertThat(cast.federates.get(0).time()).isEqualTo(30);
            assertThat(cast.trace()).isEqualTo(firstHalf);
            cast.runUntil(60);
            assertIsThePlainTrace(cast.trace());
        }
    }

    /** At 5 s the robots are under way, and the report of the hit is waiting in the RTI. */
    @ParameterizedTest
    @OnEachRti
    void soHasARunOfNewlyStartedFederates(TestedRti rti) {
        rti.require(Ability.SAVE_AND_RESTORE);
        try (Exercise exercise = new Exercise(rti)) {
            try (Cast first = new Cast(exercise)) {
                first.start();
                first.runUntil(5);
                first.save("early");
                first.runUntil(30);
                first.save("half");
            }

            for (String label : List.of("early", "half")) {
                try (Cast second = new Cast(exercise)) {
                    second.restore(label);
                    second.runUntil(60);

                    assertIsThePlainTrace(second.trace());
                }
            }
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aFederateThatDiesInMidSaveLeavesTheEarlierSaveUsable(TestedRti rti) throws IOException {
        rti.require(Ability.SAVE_AND_RESTORE);
        try (Exercise exercise = new Exercise(rti)) {
            try (Cast first = new Cast(exercise)) {
                first.start();
                first.runUntil(30);
                first.save("latest");
                first.runUntil(40);
                Ambassador robots = first.federates.get(1);
                SaveRequest request = first.federates.get(0).saves().requestSave("latest");
                Rounds.until(robots.saves()::isUnderWay, robots::tick);
                Path pending = folder.resolve(exercise.name()).resolve("latest/robots.federate.pending");
                Files.write(pending, Arrays.copyOf(Files.readAllBytes(pending), 1000));

                robots.close();

                assertThat(first.finish(request)).isPresent();
            }

            try (Cast second = new Cast(exercise)) {
                second.restore("latest");

                assertThat(second.federates.get(0).time()).isEqualTo(30);
                second.runUntil(60);
                assertIsThePlainTrace(second.trace());
            }
        }
    }

    @Test
    void porticoRefusesByName() {
        try (Exercise exercise = new Exercise(TestedRti.PORTICO)) {
            Saves saves = exercise.join("tanks").saves();

            assertThatThrownBy(() -> saves.requestSave("noon")).hasMessageStartingWith("Portico cannot save");
            assertThatThrownBy(() -> saves.requestRestore("noon")).hasMessageStartingWith("Portico cannot save");
        }
    }
}
