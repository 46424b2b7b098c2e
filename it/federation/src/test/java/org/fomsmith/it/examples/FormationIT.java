package org.fomsmith.it.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.fomsmith.examples.formation.Formation;
import org.fomsmith.examples.formation.MonteCarlo;
import org.fomsmith.examples.space.Space;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class FormationIT {
    private static Formation.Outcome run(TestedRti rti, int craft, long seed) {
        try (Exercise exercise = new Exercise(rti)) {
            return Formation.run(craft, seed, () -> exercise.builder(Space.FOM));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void theFormationConvergesAlikeForOneSeed(TestedRti rti) {
        Formation.Outcome outcome = run(rti, 5, 42);

        assertThat(outcome.seconds()).isBetween(30.0, 300.0);
        assertThat(outcome.velocities())
                .hasSize(5)
                .allSatisfy(one -> assertThat(outcome.velocities())
                        .allMatch(other -> one.minus(other).length() < Formation.AT_REST));
        assertThat(List.of(run(rti, 5, 42), run(TestedRti.EMBEDDED, 5, 42))).containsOnly(outcome);
        assertThat(run(rti, 5, 43)).isNotEqualTo(outcome);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 9})
    void anyNumberOfCraftConverges(int craft) {
        Formation.Outcome outcome = run(TestedRti.EMBEDDED, craft, 1);
        assertThat(outcome.spread()).isLessThanOrEqualTo(Formation.AT_REST);
        assertThat(outcome.velocities()).hasSize(craft);
    }

    @Test
    void aMonteCarloStudyGivesEachSeedsOwnResult() {
        Set<Integer> progress = ConcurrentHashMap.newKeySet();
        MonteCarlo study = new MonteCarlo(3, 12, 100, progress::add);
        Formation.Outcome last = run(TestedRti.EMBEDDED, 3, 111);

        assertThat(progress).hasSize(12);
        assertThat(study.csv())
                .hasSize(13)
                .startsWith("seed,seconds,spread,converged")
                .endsWith("111," + last.seconds() + "," + last.spread() + ",true");
        assertThat(study.histogram().stream()
                        .mapToInt(
                                line -> Integer.parseInt(line.substring(14, 20).strip()))
                        .sum())
                .isEqualTo(12);
    }
}
