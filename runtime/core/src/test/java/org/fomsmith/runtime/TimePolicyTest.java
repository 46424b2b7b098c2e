package org.fomsmith.runtime;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class TimePolicyTest {
    @Test
    void sizesThatCannotWorkAreRefusedByName() {
        assertThatThrownBy(() -> TimePolicy.tracking(ZERO, ofSeconds(1))).hasMessageContaining("dt must be positive");
        assertThatThrownBy(() -> TimePolicy.constrained(ofMillis(1), ofSeconds(-1)))
                .hasMessageContaining("dtFed must be positive");
        assertThatThrownBy(() -> TimePolicy.lockstep(ofMillis(1), ofSeconds(1), ZERO))
                .hasMessageContaining("lookahead must be positive");
        assertThatThrownBy(() -> TimePolicy.leading(ofMillis(1), ofSeconds(1), ofMillis(1001)))
                .hasMessageContaining("lookahead of 1.001 s, beyond its dtFed of 1 s");
        assertThatThrownBy(() -> TimePolicy.wallClock(Double.NaN)).hasMessageContaining("speed must be positive");
    }

    @Test
    void microsecondsCannotExpressAStepAt128HertzButNanosecondsCan() {
        TimePolicy policy = TimePolicy.lockstep(ofSeconds(1).dividedBy(128), ofSeconds(1), ofSeconds(1));
        assertThatThrownBy(() -> policy.withIntegerTime(ofNanos(1000)))
                .hasMessage(
                        "Integer time in units of 0.000001 s cannot express a dt of 0.0078125 s. Choose a finer unit.");
        assertThat(policy.withIntegerTime(ofNanos(1)).settings().integerUnit()).isEqualTo(1);
    }
}
