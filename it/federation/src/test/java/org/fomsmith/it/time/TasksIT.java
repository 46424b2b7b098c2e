package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the tasks given to {@code at} run. */
class TasksIT {
    private static final TimePolicy MICROSECONDS =
            TimePolicy.lockstep(Duration.ofMillis(100)).withIntegerTime(Duration.ofNanos(1000));

    private final TestFederation federation = new TestFederation();
    private final List<Double> times = new ArrayList<>();
    private double supplied;

    @AfterEach
    void close() {
        federation.close();
    }

    private Ambassador join(TimePolicy policy) {
        return federation.join(Ambassador.builder(Convoy.FOM).timePolicy(policy));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3 - 4e-7, 0.3, 0.3 + 4e-7})
    void aTimeIsRoundedToTheNearestUnit(double time) {
        Ambassador federate = join(MICROSECONDS);
        federate.at(time, () -> times.add(federate.time()));

        federation.run(Duration.ofSeconds(1));

        assertThat(times).containsExactly(0.3);
    }

    @Test
    void aTaskThatATaskAddsForNowRunsAtThatTime() {
        Ambassador federate = join(MICROSECONDS);
        federate.at(0.5, () -> federate.at(federate.time(), () -> times.add(federate.time())));

        federation.run(Duration.ofSeconds(1));

        assertThat(times).containsExactly(0.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTaskThatIsAddedForNowBetweenTicksRunsBeforeTheClockMoves(boolean stepped) {
        Ambassador federate = join(stepped ? MICROSECONDS : TimePolicy.wallClock());
        federation.run(Duration.ofSeconds(1));
        double now = federate.time();

        federate.at(now, () -> times.add(federate.time()));
        federation.run(Duration.ofSeconds(1));

        assertThat(times).containsExactly(now);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTaskThatAddsItselfForNowDoesNotStopTheClock(boolean stepped) {
        Ambassador federate = join(stepped ? MICROSECONDS : TimePolicy.wallClock());
        federate.at(0, new Runnable() {
            @Override
            public void run() {
                federate.at(federate.time(), this);
            }
        });

        federation.run(Duration.ofSeconds(2));

        assertThat(federate.time()).isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e12, 4e9 - 1, 9.3e9, 1.7e12})
    void aSuppliedClockMayBeBeyondTheRangeOfNanoseconds(double start) {
        supplied = start;
        Ambassador federate = join(TimePolicy.clock(() -> supplied));
        federate.at(start + 2, () -> times.add(federate.time()));

        for (int second = 0; second < 4; second++) {
            supplied = start + second;
            federation.tick();
        }

        assertThat(times).containsExactly(start + 2);
    }

    @Test
    void aSuppliedClockThatGivesNoNumberStandsStillWithOneWarning() {
        supplied = 7;
        Ambassador federate = join(TimePolicy.clock(() -> supplied));
        supplied = Double.NaN;

        try (Warnings warnings = new Warnings()) {
            federation.run(Duration.ofSeconds(1));

            assertThat(federate.time()).isEqualTo(7);
            assertThat(warnings.lines).singleElement().asString().contains("clock gave NaN");
        }
    }

    @Test
    void aFastWallClockTakesLongerSteps() {
        join(TimePolicy.wallClock(2)).onStep(times::add);

        federation.run(Duration.ofMillis(20));

        assertThat(times).containsExactly(0.04);
    }
}
