package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.robots.Demo;
import org.fomsmith.examples.robots.Headquarters;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rti.embedded.EmbeddedRti;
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

    private Cast castOf(Exercise exercise) {
        return new Cast(() -> exercise.builder(Jvb.FOM), folder);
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
                Cast cast = castOf(exercise)) {
            cast.start();
            cast.runUntil(30);
            cast.save("half");
            List<String> firstHalf = cast.trace();
            cast.runUntil(60);
            assertIsThePlainTrace(cast.trace());

            cast.restore("half");

            assertThat(cast.federateOf(Role.COMMAND).time()).isEqualTo(30);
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
            try (Cast first = castOf(exercise)) {
                first.start();
                first.runUntil(5);
                first.save("early");
                first.runUntil(30);
                first.save("half");
            }

            for (String label : List.of("early", "half")) {
                try (Cast second = castOf(exercise)) {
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
            try (Cast first = castOf(exercise)) {
                first.start();
                first.runUntil(30);
                first.save("latest");
                first.runUntil(40);
                Ambassador robots = first.federateOf(Role.ROBOTS);
                SaveRequest request = first.federateOf(Role.COMMAND).saves().requestSave("latest");
                Rounds.until(robots.saves()::isUnderWay, robots::tick);
                Path pending = folder.resolve(exercise.name()).resolve("latest/robots.federate.pending");
                Files.write(pending, Arrays.copyOf(Files.readAllBytes(pending), 1000));

                robots.close();

                assertThat(first.finish(request)).isPresent();
            }

            try (Cast second = castOf(exercise)) {
                second.restore("latest");

                assertThat(second.federateOf(Role.COMMAND).time()).isEqualTo(30);
                second.runUntil(60);
                assertIsThePlainTrace(second.trace());
            }
        }
    }

    /** Saves at 30 s, and halts its JVM at 40 s in a second save of that label, when another federate has written its file. */
    public static final class Doomed {
        private Doomed() {}

        public static void main(String[] args) {
            EmbeddedRti rti = EmbeddedRti.create();
            Cast cast = new Cast(() -> Ambassador.builder(Jvb.FOM).rti(rti).federation(args[0]), Path.of(args[1]));
            cast.start();
            cast.runUntil(30);
            cast.save("latest");
            cast.runUntil(40);
            cast.federateOf(Role.TRAFFIC)
                    .saves()
                    .keep("doom", out -> Runtime.getRuntime().halt(9), in -> {});
            cast.save("latest");
        }
    }

    @Test
    void soDoesAProcessThatIsKilledInMidSave() throws Exception {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED);
                JavaProcess doomed = JavaProcess.start(
                        folder,
                        System.getProperty("java.class.path"),
                        Doomed.class,
                        exercise.name(),
                        folder.toString())) {
            assertThat(doomed.finish()).isEqualTo(9);
            assertThat(folder.resolve(exercise.name()).resolve("latest/command.federate.pending"))
                    .exists();
            try (Cast cast = castOf(exercise)) {
                cast.restore("latest");

                assertThat(cast.federateOf(Role.COMMAND).time()).isEqualTo(30);
                cast.runUntil(60);
                assertIsThePlainTrace(cast.trace());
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
