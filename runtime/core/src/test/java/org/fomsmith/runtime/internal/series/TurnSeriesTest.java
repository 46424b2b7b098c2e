package org.fomsmith.runtime.internal.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnSeriesTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.999, 1.001, 7})
    void itGivesTheClosedFormsOnBothSidesOfOneRadian(double x) {
        double square = x * x;

        assertThat(TurnSeries.f(0, square)).isCloseTo(Math.cos(x), within(1e-15));
        assertThat(TurnSeries.f(1, square)).isCloseTo(Math.sin(x) / x, within(1e-15));
        assertThat(TurnSeries.f(2, square)).isCloseTo((1 - Math.cos(x)) / square, within(1e-14));
        assertThat(TurnSeries.f(3, square)).isCloseTo((x - Math.sin(x)) / square / x, within(1e-14));
        assertThat(TurnSeries.f(4, square)).isCloseTo((square / 2 - 1 + Math.cos(x)) / square / square, within(1e-13));
    }
}
