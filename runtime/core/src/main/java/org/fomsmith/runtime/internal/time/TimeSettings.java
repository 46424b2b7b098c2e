package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.port.TimePort;

/**
 * What a time policy says. All times are in nanoseconds.
 *
 * @param integerUnit zero for floating-point time
 * @param exchangeInterval zero where every tick exchanges data with the RTI
 * @param start {@link TimePort#NONE} where a clock that takes steps starts at the federation's time
 */
public record TimeSettings(
        ClockKind clock,
        long integerUnit,
        long exchangeInterval,
        long stallTimeout,
        long start,
        boolean lateMessagesAreProblems) {
    public TimeSettings(ClockKind clock, long stallTimeout) {
        this(clock, 0, 0, stallTimeout, TimePort.NONE, false);
    }

    public TimeSettings withIntegerUnit(ClockKind rounded, long unit) {
        return new TimeSettings(rounded, unit, exchangeInterval, stallTimeout, start, lateMessagesAreProblems);
    }

    public TimeSettings withExchangeInterval(long interval) {
        return new TimeSettings(clock, integerUnit, interval, stallTimeout, start, lateMessagesAreProblems);
    }

    public TimeSettings withStallTimeout(long timeout) {
        return new TimeSettings(clock, integerUnit, exchangeInterval, timeout, start, lateMessagesAreProblems);
    }

    public TimeSettings withStart(long time) {
        return new TimeSettings(clock, integerUnit, exchangeInterval, stallTimeout, time, lateMessagesAreProblems);
    }

    public TimeSettings withLateMessagesAsProblems() {
        return new TimeSettings(clock, integerUnit, exchangeInterval, stallTimeout, start, true);
    }
}
