package org.fomsmith.runtime.internal.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.runtime.internal.time.Stepper.UNBOUNDED;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.runtime.internal.port.Nanos;
import org.junit.jupiter.api.Test;

/** Each policy as a state machine, with dt = 3, dtFed = 10 and a lookahead of 4. */
class StepperTest {
    private static Stepper stepper(Rule rule) {
        return new Stepper(new Steps(rule, 3, 10, rule.isRegulating() ? 4 : 0, 1), 0, 0);
    }

    /** What it does until it is held: each time that it reaches, and each request as a negative number. */
    private static List<Long> runToHold(Stepper stepper, long galt) {
        List<Long> events = new ArrayList<>();
        while (true) {
            if (stepper.wantsRequest()) {
                stepper.request();
                events.add(-stepper.requested());
            }
            if (stepper.advance(galt, UNBOUNDED) == 0) {
                return events;
            }
            events.add(stepper.time());
        }
    }

    private static List<Long> afterGrant(Stepper stepper) {
        stepper.grant();
        return runToHold(stepper, UNBOUNDED);
    }

    @Test
    void lockstepRequestsAtItsGrantAndHoldsThere() {
        Stepper stepper = stepper(Rule.LOCKSTEP);
        assertThat(runToHold(stepper, UNBOUNDED)).containsExactly(-10L);
        assertThat(afterGrant(stepper)).containsExactly(3L, 6L, 9L, 10L, -20L);
    }

    @Test
    void constrainedRequestsAStepAheadAndHoldsAtItsGrant() {
        Stepper stepper = stepper(Rule.CONSTRAINED);
        assertThat(runToHold(stepper, UNBOUNDED)).containsExactly(-10L);
        assertThat(afterGrant(stepper)).containsExactly(-20L, 3L, 6L, 9L, 10L);
        stepper.grant();
        stepper.request();
        stepper.grant();
        assertThat(runToHold(stepper, UNBOUNDED))
                .startsWith(13L, 16L, 19L, 22L, -40L)
                .endsWith(30L);
    }

    @Test
    void followingHoldsALookaheadBeyondItsRequest() {
        Stepper stepper = stepper(Rule.FOLLOWING);
        assertThat(runToHold(stepper, UNBOUNDED)).containsExactly(3L, 4L, -10L, 7L, 10L, 13L, 14L);
        assertThat(afterGrant(stepper)).containsExactly(-20L, 17L, 20L, 23L, 24L);
    }

    @Test
    void leadingRequestsWhatItHasPassedAndHoldsTwoStepsBeyondItsGrant() {
        Stepper stepper = stepper(Rule.LEADING);
        assertThat(runToHold(stepper, UNBOUNDED)).containsExactly(3L, 6L, 9L, 12L, 15L, -10L, 18L, 20L);
        assertThat(afterGrant(stepper)).containsExactly(23L, 26L, -20L, 29L, 30L);
    }

    @Test
    void trackingCatchesUpWithGaltAndHoldsThere() {
        Stepper stepper = stepper(Rule.TRACKING);
        assertThat(stepper.advance(UNBOUNDED, UNBOUNDED)).isEqualTo(3);
        assertThat(stepper.advance(53, UNBOUNDED)).as("(50 / 10 - 1) * 3").isEqualTo(12);
        assertThat(runToHold(stepper, 25)).containsExactly(18L, 21L, 24L, 25L);
        assertThat(stepper.advance(5, UNBOUNDED)).as("a GALT in its past").isZero();
    }

    @Test
    void aStepIsCutAtAnEventAndACatchUpIsInWholeUnits() {
        assertThat(stepper(Rule.TRACKING).advance(UNBOUNDED, 2)).isEqualTo(2);
        assertThat(new Stepper(new Steps(Rule.TRACKING, 10, 100, 0, 10), 0, 0).advance(470, UNBOUNDED))
                .isEqualTo(30);
    }

    @Test
    void aStampIsTheWantedTimeUnlessThatIsTooEarly() {
        Stepper stepper = new Stepper(new Steps(Rule.LOCKSTEP, 2, 10, 4, 2), 0, 0);
        assertThat(stepper.stamp(0)).isEqualTo(4);
        stepper.request();
        assertThat(List.of(stepper.stamp(0), stepper.stamp(16), stepper.stamp(17)))
                .containsExactly(14L, 16L, 18L);
    }

    @Test
    void aLateJoinerGetsOntoTheGridOfItsSteps() {
        Steps steps = new Steps(Rule.LOCKSTEP, 3, 10, 4, 1);
        Stepper behind = new Stepper(steps, 0, 57);
        assertThat(behind.time()).isEqualTo(50);
        assertThat(runToHold(behind, UNBOUNDED)).containsExactly(-50L);
        assertThat(runToHold(new Stepper(steps, 57, 55), UNBOUNDED)).containsExactly(53L, 56L, 57L, -60L);
    }

    @Test
    void aBillionStepsAddUpExactly() {
        Stepper stepper = new Stepper(new Steps(Rule.TRACKING, 20_000_000, 1_000_000_000, 0, 1), 0, 0);
        for (int i = 0; i < 1_000_000_000; i++) {
            stepper.advance(UNBOUNDED, UNBOUNDED);
        }
        assertThat(Nanos.toSeconds(stepper.time())).isEqualTo(20_000_000.0);
    }
}
