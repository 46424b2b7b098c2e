package org.fomsmith.it.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.it.support.Federates.join;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.RawPeer;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Starting in logical time beside federates that have other sizes, or enable time when they like. */
class CommonStartIT {
    private static final String EACH = "org.fomsmith.it.support.Policy#onEachRti";
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration BRIEF = Duration.ofMillis(50);
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final TimePolicy LOCKSTEP = TimePolicy.lockstep(SECOND);

    private static double firstStepOf(Ambassador joiner, Exercise exercise) {
        List<Double> starts = new ArrayList<>();
        joiner.onStep(dt -> starts.add(joiner.time() - dt));
        return exercise.awaitPresent(() -> starts.stream().findFirst());
    }

    @ParameterizedTest
    @MethodSource(EACH)
    @ForAnyRti
    void aPeersLongLookaheadDoesNotDelayAJoinersStart(TestedRti rti, Policy policy) {

        try (Exercise exercise = new Exercise(rti)) {
            join(exercise, "peer", Policy.LOCKSTEP.of(80, 80, 10_000)).pause();

            assertThat(firstStepOf(join(exercise, "joiner", policy.of(80, 80, 80)), exercise))
                    .isZero();
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aStatedStartHoldsWhereverTheFederationIs(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador early = join(exercise, "early", LOCKSTEP);
            Ambassador joiner = join(exercise, "joiner", LOCKSTEP.withStartTime(Duration.ofSeconds(40)));
            assertThat(joiner.time()).isEqualTo(40);

            assertThat(firstStepOf(joiner, exercise)).isEqualTo(40);
            assertThat(early.time()).isGreaterThan(39);
        }
    }

    @Test
    void aStartOffTheGridOrForAFreeClockIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LOCKSTEP.withStartTime(Duration.ofMillis(1500)))
                .withMessageContaining("multiple of dtFed, which is 1 s");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TimePolicy.wallClock().withStartTime(SECOND))
                .withMessageContaining("in logical time");
    }

    @Test
    void porticoWithoutManagementObjectsStillTellsItsPeersAndTheirTime() {
        System.setProperty("portico.mom", "disabled");
        try (Exercise exercise = new Exercise(TestedRti.PORTICO)) {
            Rounds.untilTime(20, join(exercise, "early", LOCKSTEP));

            Ambassador late = join(exercise, "late", LOCKSTEP);

            assertThat(late.peers()).containsExactly("early");
            assertThat(late.time()).isBetween(20.0, 21.0);
        } finally {
            System.clearProperty("portico.mom");
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aClockThatWaitsForARegulatorStartsWithItAtZero(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador ours = join(exercise, "ours", LOCKSTEP);
            try (RawPeer peer = new RawPeer(exercise)) {
                assertThatThrownBy(() -> ours.awaitRegulators(BRIEF, 1)).hasMessageEndingWith("for a peer to regulate");

                assertThat(peer.regulate(SECOND)).isZero();
                ours.awaitRegulators(PATIENCE, 1);

                exercise.settle();
                assertThat(ours.time()).isZero();
            }
        }
    }

    @ParameterizedTest
    @OnEachRti
    void regulatorsThatAreMissingAreNamedOrCounted(TestedRti rti) {
        rti.require(Ability.MANAGEMENT_OBJECTS);
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador ours = join(exercise, "ours", LOCKSTEP);
            join(exercise, "pacer", LOCKSTEP);
            join(exercise, "viewer", Policy.CONSTRAINED.of(100, 100, 0));
            ours.awaitRegulators(PATIENCE, "pacer");

            assertThatThrownBy(() -> ours.awaitRegulators(BRIEF, "pacer", "viewer"))
                    .hasMessageEndingWith("regulators, which are still missing: \"viewer\"");
            assertThatThrownBy(() -> ours.awaitRegulators(BRIEF, 2))
                    .hasMessageEndingWith("2 peers to regulate, but only these do: [pacer]");
        }
    }

    @ParameterizedTest
    @OnEachRti
    void peersAreAwaitedByNameOnAnyRti(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador ours = join(exercise, "ours", LOCKSTEP);
            join(exercise, "there", TimePolicy.wallClock());
            ours.awaitPeers(PATIENCE, "there");

            assertThatThrownBy(() -> ours.awaitPeers(BRIEF, "there", "absent"))
                    .hasMessageEndingWith("still missing: \"absent\"");
        }
    }

    /** A Lockstep clock at 7 s gets a message for 2 s from a peer that does not regulate. */
    private static List<Problem> problemsOfALateMessage(TimePolicy policy) {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador ours = join(exercise, "ours", policy);
            List<Move> heard = new ArrayList<>();
            ours.subscribe(Move.CLASS, heard::add);
            Rounds.untilTime(7, ours);
            try (RawPeer peer = new RawPeer(exercise)) {
                peer.declare(Move.CLASS);
                peer.send(new byte[0], Duration.ofSeconds(2).toNanos());
                exercise.await(() -> !heard.isEmpty());
            }
            return exercise.takeProblems();
        }
    }

    @Test
    void aMessageThatBreaksThePolicysPromiseIsLogged() {
        try (Warnings warnings = new Warnings()) {
            assertThat(problemsOfALateMessage(LOCKSTEP)).isEmpty();
            assertThat(warnings.lines)
                    .singleElement()
                    .asString()
                    .startsWith("A Move from \"raw\" is for 2 s, but reached \"ours\" at 7 s");
        }
    }

    @Test
    void byChoiceItIsAProblem() {
        assertThat(problemsOfALateMessage(LOCKSTEP.withLateMessagesAsProblems()))
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.LATE_MESSAGE);
    }

    @Test
    void latenessWithinThePromiseIsNotReported() {
        assertThat(problemsOfALateMessage(Policy.FOLLOWING.of(1000, 3000, 2000).withLateMessagesAsProblems()))
                .isEmpty();
    }
}
