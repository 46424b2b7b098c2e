package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.it.recording.Fomsmith;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.recording.Recorder;
import org.fomsmith.rpr.management.Request;
import org.fomsmith.rpr.management.Response;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.Ambassador;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A whole skirmish on each FOM and RTI, with the requirements enforced and an audit watching. */
@ForAnyRti
class RprIT {
    @TempDir
    private Path folder;

    static Stream<Arguments> setUps() {
        return Stream.of(Edition.values())
                .flatMap(edition -> TestedRti.inThisRun().stream().map(rti -> Arguments.of(edition, rti)));
    }

    @Test
    void theFederatesTakeUnderEightyLines() throws IOException {
        assertThat(Files.readAllLines(Edition.skirmish())).hasSizeLessThan(80);
    }

    /** Ten seconds of driving, ten of recess, and ten more, of which the viewer sees the last five. */
    @ParameterizedTest
    @MethodSource("setUps")
    void aPlatoonDestroysItsEnemyAndTakesABreak(Edition edition, TestedRti rti) throws Exception {
        Map<String, String> screen = new TreeMap<>();
        Path recording = folder.resolve("skirmish.db");
        List<?> requests;
        try (Exercise exercise = new Exercise(rti)) {
            Function<String, Ambassador> join = name ->
                    exercise.join(edition.fom(), settings -> settings.name(name).enforceRequiredMembers());
            Ambassador platoon = join.apply("platoon");
            Ambassador enemy = join.apply("enemy");
            Ambassador manager = join.apply("manager");
            try (Recorder recorder = Recorder.start(
                    edition.fom(),
                    recording,
                    settings -> exercise.join(exercise.into(settings).wallClock(exercise.clock())))) {
                edition.play("enemy", enemy);
                edition.play("platoon", platoon);
                exercise.settle();
                Instant start = exercise.clock().instant();
                requests = (List<?>) edition.play("manager", manager, start.plusSeconds(10), start.plusSeconds(20));
                exercise.run(25, platoon, enemy, manager, recorder.ambassador());
                Ambassador viewer = join.apply("viewer");
                edition.play("viewer", viewer, screen);
                exercise.settle();
                exercise.run(5, platoon, enemy, manager, viewer, recorder.ambassador());
            }
        }

        assertThat(requests)
                .hasSize(2)
                .allSatisfy(request -> assertThat(((Request) request).responses())
                        .isEqualTo(Map.of(
                                new EntityId(1, 1, 0),
                                Response.ABLE_TO_COMPLY,
                                new EntityId(1, 2, 0),
                                Response.ABLE_TO_COMPLY)));
        assertThat(screen).containsOnlyKeys("A-0", "A-1", "A-2", "A-3", "T-72");
        for (int i = 0; i < 4; i++) {
            assertShown(screen.get("A-" + i), "NO_DAMAGE 1:1:" + (i + 1), 20 * 5, 20 * 0.1);
        }
        assertShown(screen.get("T-72"), "DESTROYED 1:2:1", 1600 + 1.2 * 5, 0);
        assertThat(Fomsmith.run("audit", recording).out()).startsWith("No findings");
    }

    /** A message may take four ticks of a tenth of a second. */
    private static void assertShown(String line, String state, double north, double turret) {
        assertThat(line).startsWith(state + " ");
        String[] words = line.split(" ", -1);
        assertThat(Double.parseDouble(words[2])).as(line).isCloseTo(north, within(2.0));
        assertThat(Double.parseDouble(words[3])).as(line).isCloseTo(turret, within(0.04));
    }
}
