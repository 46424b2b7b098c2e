package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.function.DoubleSupplier;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.time.ClockKind;
import org.fomsmith.runtime.internal.time.Events;
import org.fomsmith.runtime.internal.time.Rule;
import org.fomsmith.runtime.internal.time.StartRule;
import org.fomsmith.runtime.internal.time.Steps;
import org.fomsmith.runtime.internal.time.TimeSettings;
import org.jspecify.annotations.Nullable;

/**
 * How a federate's clock moves. It runs freely, takes small steps of {@code dt} within the federation's large ones of
 * {@code dtFed}, or jumps from event to event. A policy is immutable.
 */
public final class TimePolicy {
    private static final long SHORTEST_STALL = Duration.ofSeconds(10).toNanos();

    private final TimeSettings settings;

    private TimePolicy(TimeSettings settings) {
        this.settings = settings;
    }

    private TimePolicy(ClockKind clock, long stallTimeout) {
        this(new TimeSettings(clock, stallTimeout));
    }

    TimeSettings settings() {
        return settings;
    }

    /** The wall time since joining, without HLA's time management. This is the default. */
    public static TimePolicy wallClock() {
        return wallClock(1);
    }

    /** The wall time since joining, multiplied by a speed: at 2 the simulation runs twice as fast as real time. */
    public static TimePolicy wallClock(double speed) {
        if (!(speed > 0 && Double.isFinite(speed))) {
            throw new IllegalArgumentException("The speed must be positive, but is " + speed);
        }
        return new TimePolicy(new ClockKind.Free(null, speed), SHORTEST_STALL);
    }

    /** A clock of your own, in seconds, without HLA's time management. While it stands still, nothing times out. */
    public static TimePolicy clock(DoubleSupplier seconds) {
        requireNonNull(seconds, "seconds");
        return new TimePolicy(new ClockKind.Free(seconds, 1), SHORTEST_STALL);
    }

    /**
     * Neither regulating nor constrained, as suits a viewer. The clock stays behind the regulators, and takes longer steps when it is
     * more than two {@code dtFed} behind.
     */
    public static TimePolicy tracking(Duration dt, Duration dtFed) {
        return stepped(Rule.TRACKING, dt, dtFed, 0);
    }

    /** Constrained only. The clock never passes its grant, so each message comes exactly at its time, and nobody waits for it. */
    public static TimePolicy constrained(Duration dt, Duration dtFed) {
        return stepped(Rule.CONSTRAINED, dt, dtFed, 0);
    }

    /** Regulating and constrained. The clock runs towards its request before that is granted, so a message can be late. */
    public static TimePolicy following(Duration dt, Duration dtFed, Duration lookahead) {
        return stepped(Rule.FOLLOWING, dt, dtFed, positive(lookahead, "lookahead"));
    }

    /**
     * Regulating and constrained. The clock runs ahead of its request, so what it sends is stamped with its own time, and a message
     * to it can be late.
     *
     * @throws IllegalArgumentException if the lookahead is longer than {@code dtFed}
     */
    public static TimePolicy leading(Duration dt, Duration dtFed, Duration lookahead) {
        TimePolicy policy = stepped(Rule.LEADING, dt, dtFed, positive(lookahead, "lookahead"));
        if (lookahead.compareTo(dtFed) > 0) {
            throw new IllegalArgumentException(
                    "Leading would never ask for time with a lookahead of %s, beyond its dtFed of %s"
                            .formatted(Nanos.inWords(Nanos.of(lookahead)), Nanos.inWords(Nanos.of(dtFed))));
        }
        return policy;
    }

    /** Regulating and constrained. The clock never passes its grant, so each message comes exactly at its time, and runs repeat. */
    public static TimePolicy lockstep(Duration dt, Duration dtFed, Duration lookahead) {
        return stepped(Rule.LOCKSTEP, dt, dtFed, positive(lookahead, "lookahead"));
    }

    /** As {@link #lockstep(Duration, Duration, Duration)}, with one size for dt, dtFed and the lookahead. */
    public static TimePolicy lockstep(Duration step) {
        return lockstep(step, step, step);
    }

    /**
     * Regulating and constrained. The clock jumps to the next task of {@link Ambassador#at(Duration, Runnable)} or to the next message,
     * whichever is earlier. With a lookahead of zero, an event can cause others at its own time.
     *
     * @throws IllegalArgumentException if the lookahead is negative
     * @since 1.1
     */
    public static TimePolicy nextEvent(Duration lookahead) {
        if (requireNonNull(lookahead, "lookahead").isNegative()) {
            throw new IllegalArgumentException("The lookahead cannot be negative, but is " + lookahead);
        }
        return new TimePolicy(new Events(Nanos.of(lookahead), 1), SHORTEST_STALL);
    }

    private static TimePolicy stepped(Rule rule, Duration dt, Duration dtFed, long lookahead) {
        Steps steps = new Steps(rule, positive(dt, "dt"), positive(dtFed, "dtFed"), lookahead, 1);
        return new TimePolicy(steps, Math.max(SHORTEST_STALL, 3 * steps.dtFed()));
    }

    /**
     * A copy for a federation on {@code HLAinteger64Time}, in which 1 stands for a unit, such as SpaceFOM's microsecond. By default
     * time is {@code HLAfloat64Time}, in seconds.
     *
     * @throws IllegalArgumentException if dt, dtFed or the lookahead is no whole number of units
     */
    public TimePolicy withIntegerTime(Duration unit) {
        long nanos = positive(unit, "unit");
        ClockKind clock = settings.clock() instanceof Steps steps
                ? new Steps(
                        steps.rule(),
                        multiple(steps.dt(), nanos, "dt"),
                        multiple(steps.dtFed(), nanos, "dtFed"),
                        multiple(steps.lookahead(), nanos, "lookahead"),
                        nanos)
                : settings.clock() instanceof Events events
                        ? new Events(multiple(events.lookahead(), nanos, "lookahead"), nanos)
                        : settings.clock();
        return new TimePolicy(settings.withIntegerUnit(clock, nanos));
    }

    /**
     * A copy that sends updates and takes messages only once in an interval of simulation time, and whenever the clock is held or
     * has to ask for time. By default every tick does.
     */
    public TimePolicy withExchangeInterval(Duration interval) {
        return new TimePolicy(settings.withExchangeInterval(positive(interval, "exchange interval")));
    }

    /** A copy that reports a stall when the federation has held the clock for so much wall time. By default that is 10 seconds, or three dtFed if that is longer. */
    public TimePolicy withStallTimeout(Duration held) {
        return new TimePolicy(settings.withStallTimeout(positive(held, "stall timeout")));
    }

    /**
     * A copy whose clock starts at a stated time, and does not ask the federation for its time.
     *
     * @throws IllegalArgumentException if the time is negative or no multiple of dtFed, or the clock runs freely
     * @since 1.1
     */
    public TimePolicy withStartTime(Duration time) {
        return new TimePolicy(settings.withStart(StartRule.at(time, settings.clock())));
    }

    /**
     * A copy for a federate that joins without logical time, and enters it with {@link Ambassador#enableTime()} or one of its siblings. Until
     * then it holds nobody, its clock stays at zero, and messages come and go without waiting for a time.
     *
     * @throws IllegalArgumentException if the clock runs freely
     * @since 1.1
     */
    public TimePolicy withLaterStart() {
        StartRule.logical(settings.clock());
        return new TimePolicy(settings.withLaterStart());
    }

    /**
     * A copy that gives the problem listener each message that comes later than the policy promises. By default those are only logged.
     *
     * @since 1.1
     */
    public TimePolicy withLateMessagesAsProblems() {
        return new TimePolicy(settings.withLateMessagesAsProblems());
    }

    /** Two policies with a clock of your own are equal only if they have the same supplier. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimePolicy that && settings.equals(that.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    /** The calls that make this policy, such as {@code lockstep(0.02 s, 1 s, 1 s).withStallTimeout(10 s)}. */
    @Override
    public String toString() {
        return settings.inWords();
    }

    private static long positive(Duration duration, String what) {
        if (requireNonNull(duration, what).isNegative() || duration.isZero()) {
            throw new IllegalArgumentException("The " + what + " must be positive, but is " + duration);
        }
        return Nanos.of(duration);
    }

    private static long multiple(long nanos, long unit, String what) {
        if (nanos % unit != 0) {
            throw new IllegalArgumentException(
                    "Integer time in units of %s cannot express a %s of %s. Choose a finer unit."
                            .formatted(Nanos.inWords(unit), what, Nanos.inWords(nanos)));
        }
        return nanos;
    }
}
