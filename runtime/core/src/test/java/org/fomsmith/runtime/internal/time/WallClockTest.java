package org.fomsmith.runtime.internal.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallClockTest {
    private Instant system = Instant.parse("2000-01-01T00:00:00Z");
    private long nanoTime;

    @ParameterizedTest
    @ValueSource(ints = {3600, -3600})
    void settingTheSystemsClockDoesNotMoveWallTime(int jump) {
        Clocks clocks = new Clocks(WallClock.steadied(() -> system, () -> nanoTime));

        system = system.plusSeconds(jump + 1);
        nanoTime += 1_000_000_000;
        clocks.beginTick();

        assertThat(clocks.wall()).isEqualTo(1);
        assertThat(clocks.utc()).isEqualTo(system);
    }

    @Test
    void onlyTheSystemsClockIsSteadied() {
        assertThat(List.of(InstantSource.system(), Clock.systemUTC(), Clock.system(ZoneOffset.ofHours(2))))
                .noneMatch(clock -> WallClock.of(clock).steady().equals(clock));
        InstantSource own = () -> system;
        assertThat(WallClock.of(own).steady()).isSameAs(own);
    }
}
