package org.fomsmith.runtime.internal.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PacerTest {
    @Test
    void restsForWhatIsLeftOfEachRoundWithoutAddingUpErrors() {
        Pacer pacer = new Pacer(1000, 50);
        assertThat(pacer.restAfter(20, 1005)).isEqualTo(15);
        assertThat(pacer.restAfter(20, 1027)).isEqualTo(13);
    }

    @Test
    void makesUpForNoMoreThanTheBacklog() {
        Pacer pacer = new Pacer(0, 50);
        assertThat(Stream.generate(() -> pacer.restAfter(20, 10_000)).limit(5)).containsExactly(0L, 0L, 0L, 10L, 30L);
    }
}
