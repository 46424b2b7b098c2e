package org.fomsmith.runtime.internal.time;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.Nanos;

/**
 * What a time policy says. All times are in nanoseconds.
 *
 * @param integerUnit zero for floating-point time
 * @param exchangeInterval zero where every tick exchanges data with the RTI
 * @param startsLater whether the federate joins without logical time
 */
public record TimeSettings(
        ClockKind clock,
        long integerUnit,
        long exchangeInterval,
        long stallTimeout,
        StartRule start,
        boolean startsLater,
        boolean lateMessagesAreProblems) {
    public TimeSettings(ClockKind clock, long stallTimeout) {
        this(clock, 0, 0, stallTimeout, StartRule.FEDERATION_TIME, false, false);
    }

    public TimeSettings withIntegerUnit(ClockKind rounded, long unit) {
        return new TimeSettings(
                rounded, unit, exchangeInterval, stallTimeout, start, startsLater, lateMessagesAreProblems);
    }

    public TimeSettings withExchangeInterval(long interval) {
        return new TimeSettings(
                clock, integerUnit, interval, stallTimeout, start, startsLater, lateMessagesAreProblems);
    }

    public TimeSettings withStallTimeout(long timeout) {
        return new TimeSettings(
                clock, integerUnit, exchangeInterval, timeout, start, startsLater, lateMessagesAreProblems);
    }

    public TimeSettings withStart(StartRule rule) {
        return new TimeSettings(
                clock, integerUnit, exchangeInterval, stallTimeout, rule, startsLater, lateMessagesAreProblems);
    }

    public TimeSettings withLaterStart() {
        return new TimeSettings(
                clock, integerUnit, exchangeInterval, stallTimeout, start, true, lateMessagesAreProblems);
    }

    public TimeSettings withLateMessagesAsProblems() {
        return new TimeSettings(clock, integerUnit, exchangeInterval, stallTimeout, start, startsLater, true);
    }

    /** What must be equal for a saved clock to be restored. */
    public List<String> identity() {
        Stream<?> sizes = clock instanceof Steps steps
                ? Stream.of(steps.rule().name(), steps.dt(), steps.dtFed(), steps.lookahead())
                : clock instanceof Events events ? Stream.of("NEXT_EVENT", events.lookahead()) : Stream.of("FREE");
        return Stream.concat(sizes, Stream.of(integerUnit)).map(String::valueOf).toList();
    }

    public String inWords() {
        return clockInWords()
                + (integerUnit == 0 ? "" : "." + call("withIntegerTime", integerUnit))
                + (exchangeInterval == 0 ? "" : "." + call("withExchangeInterval", exchangeInterval))
                + (clock instanceof ClockKind.Free ? "" : "." + call("withStallTimeout", stallTimeout))
                + (start.equals(StartRule.FEDERATION_TIME) ? "" : "." + call("withStartTime", start.nanos()))
                + (startsLater ? ".withLaterStart()" : "")
                + (lateMessagesAreProblems ? ".withLateMessagesAsProblems()" : "");
    }

    private String clockInWords() {
        if (clock instanceof Steps steps) {
            String name = steps.rule().name().toLowerCase(Locale.ROOT);
            return steps.rule().isRegulating()
                    ? call(name, steps.dt(), steps.dtFed(), steps.lookahead())
                    : call(name, steps.dt(), steps.dtFed());
        }
        if (clock instanceof ClockKind.Free free) {
            return free.own() != null ? "clock(" + free.own() + ")" : "wallClock(" + free.speed() + ")";
        }
        return call("nextEvent", ((Events) clock).lookahead());
    }

    private static String call(String name, long... nanos) {
        return LongStream.of(nanos).mapToObj(Nanos::inWords).collect(joining(", ", name + "(", ")"));
    }
}
