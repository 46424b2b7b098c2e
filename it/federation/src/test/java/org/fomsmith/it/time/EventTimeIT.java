package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.fomsmith.examples.queues.Queues;
import org.fomsmith.examples.workshop.Demo;
import org.fomsmith.examples.workshop.Plan;
import org.fomsmith.examples.workshop.Station;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;

/** The queueing network of the examples, against a sequential reference. */
@Timeout(300)
class EventTimeIT {
    private static final Duration SIX_HOURS = Duration.ofHours(6);

    private static void assertGivesTheReference(TestedRti rti, Duration transit) {
        for (long seed = 1; seed <= 5; seed++) {
            Plan plan = new Plan(seed, 60, SIX_HOURS, transit);
            List<List<String>> expected = SequentialWorkshop.tracesOf(plan);
            assertThat(expected).allMatch(trace -> trace.size() > 80);
            try (Exercise exercise = new Exercise(rti)) {
                assertThat(Demo.run(plan, () -> exercise.builder(Queues.FOM)))
                        .extracting(Station::trace)
                        .as("seed %d", seed)
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @OnEachRti
    void withALookaheadItGivesTheTraceOfTheReference(TestedRti rti) {
        assertGivesTheReference(rti, Duration.ofSeconds(30));
    }

    @ParameterizedTest
    @OnEachRti
    void soItDoesWithoutLookahead(TestedRti rti) {
        if (rti.has(Ability.NEXT_MESSAGE)) {
            assertGivesTheReference(rti, Duration.ZERO);
            return;
        }
        try (Exercise exercise = new Exercise(rti)) {
            assertThatThrownBy(() -> exercise.join(
                            Queues.FOM, builder -> builder.timePolicy(TimePolicy.nextEvent(Duration.ZERO))))
                    .isInstanceOfSatisfying(
                            RtiException.class,
                            refusal -> assertThat(refusal.reason()).isEqualTo(RtiException.Reason.UNSUPPORTED))
                    .hasMessageContaining("no lookahead of zero");
        }
    }

    /** The ticks of all three federates in a run on one thread, and those of them that have moved a clock. */
    private record Effort(int ticks, int jumps) {}

    private static Effort effortOf(TestedRti rti, Plan plan) {
        try (Exercise exercise = new Exercise(rti)) {
            List<Ambassador> federates = new ArrayList<>();
            AtomicInteger jumps = new AtomicInteger();
            for (int number = 0; number < Plan.STATIONS.size(); number++) {
                Ambassador federate =
                        exercise.join(Queues.FOM, builder -> builder.timePolicy(TimePolicy.nextEvent(plan.transit())));
                federate.onStep(dt -> jumps.incrementAndGet());
                federate.at(plan.length(), federate::close);
                federates.add(federate);
            }
            List<Station> stations = IntStream.range(0, federates.size())
                    .mapToObj(number -> new Station(federates.get(number), plan, number))
                    .toList();
            AtomicInteger ticks = new AtomicInteger();
            Rounds.until(
                    () -> federates.stream().noneMatch(Ambassador::isConnected),
                    () -> federates.stream()
                            .filter(Ambassador::isConnected)
                            .toList()
                            .forEach(federate -> {
                                ticks.incrementAndGet();
                                federate.tick();
                            }));
            assertThat(stations).extracting(Station::trace).isEqualTo(SequentialWorkshop.tracesOf(plan));
            return new Effort(ticks.get(), jumps.get());
        }
    }

    @ParameterizedTest
    @OnEachRti
    void theTicksGrowWithTheEventsAndNotWithTheHours(TestedRti rti) {
        rti.require(Ability.NEXT_MESSAGE);
        for (Duration transit : List.of(Duration.ZERO, Duration.ofMillis(1))) {
            for (Plan plan : List.of(
                    new Plan(1, 6, SIX_HOURS, transit),
                    new Plan(1, 6, Duration.ofDays(25), transit),
                    new Plan(1, 60, SIX_HOURS, transit))) {
                int events = SequentialWorkshop.tracesOf(plan).stream()
                        .mapToInt(List::size)
                        .sum();

                Effort effort = effortOf(rti, plan);

                // Each station also wakes for the arrivals at the third.
                assertThat(effort.jumps()).isLessThanOrEqualTo(2 * events + 3);
                // How often a federate ticks while it waits for a network depends on the machine.
                if (rti != TestedRti.OTHER) {
                    assertThat(effort.ticks()).isLessThan(20 * events);
                }
            }
        }
    }

    @Test
    void onPorticoEachLookaheadCostsAJumpAsWell() {
        Plan plan = new Plan(1, 6, SIX_HOURS, Duration.ofMinutes(1));

        assertThat(effortOf(TestedRti.PORTICO, plan).jumps()).isBetween(360, 3 * 360 + 200);
    }
}
