package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.fomsmith.modules.Integration;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.spacefom.control.Master;
import org.junit.jupiter.api.Test;

/** Settings are values. */
class SettingsIT {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private static List<Object> allDifferent() {
        TimePolicy lockstep = TimePolicy.lockstep(SECOND);
        Master master = Master.of(0, SECOND);
        return List.of(
                TimePolicy.wallClock(),
                TimePolicy.wallClock(2),
                TimePolicy.nextEvent(SECOND),
                TimePolicy.tracking(SECOND, SECOND),
                TimePolicy.constrained(SECOND, SECOND),
                lockstep,
                lockstep.withIntegerTime(SECOND),
                lockstep.withExchangeInterval(SECOND),
                lockstep.withStallTimeout(SECOND),
                lockstep.withStartTime(SECOND),
                lockstep.withLaterStart(),
                lockstep.withLateMessagesAsProblems(),
                Pace.times(1),
                Pace.times(2),
                Pace.FLAT_OUT,
                Liveness.DEFAULT.withoutHeartbeat(),
                Liveness.DEFAULT.withHeartbeat(SECOND),
                Liveness.DEFAULT.withAnswers(false),
                Liveness.DEFAULT.withoutRequests(),
                Liveness.DEFAULT.withoutTimeout(),
                DeadReckoning.OFF,
                DeadReckoning.OFF.withThresholds(0, 0),
                DeadReckoning.OFF.withThresholds(1, 0),
                DeadReckoning.OFF.withThresholds(0, 1),
                DeadReckoning.OFF.withSmoothing(SECOND),
                DeadReckoning.OFF.withoutTagTimestamps(),
                DeadReckoning.OFF.withRvbAcceleration(DeadReckoning.RvbAcceleration.WITHOUT_TURN),
                Integration.adaptive(1),
                Integration.adaptive(2),
                Integration.fixedStep(SECOND),
                master,
                Master.of(1, SECOND),
                master.withPadding(SECOND),
                master.withRequiredFederates("lander"));
    }

    @Test
    void thoseThatAreMadeAlikeAreEqual() {
        assertThat(allDifferent()).isEqualTo(allDifferent()).hasSameHashCodeAs(allDifferent());
    }

    @Test
    void anyDifferenceMakesThemUnequal() {
        assertThat(allDifferent()).doesNotHaveDuplicates();
    }

    @Test
    void anyDifferenceShowsInTheirText() {
        assertThat(allDifferent().stream().map(Object::toString))
                .doesNotHaveDuplicates()
                .noneMatch(text -> text.contains("@"));
    }

    @Test
    void aPolicyReadsAsTheCallsThatMakeIt() {
        assertThat(TimePolicy.lockstep(Duration.ofMillis(20), SECOND, SECOND).withLaterStart())
                .hasToString("lockstep(0.02 s, 1 s, 1 s).withStallTimeout(10 s).withLaterStart()");
    }
}
