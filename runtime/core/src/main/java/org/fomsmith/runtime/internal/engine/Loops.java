package org.fomsmith.runtime.internal.engine;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Pacer;
import org.fomsmith.runtime.internal.time.Stepper;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timekeeper;
import org.fomsmith.runtime.rti.RtiException;

/** Ticks again and again: at a pace, or until something has happened. Neither loop spins while nothing can move. */
public final class Loops {
    /** A rest ends early when the RTI has news. Tasks and the loop's condition are noticed after this at the latest. */
    private static final Duration LONGEST_REST = Duration.ofMillis(10);

    private static final String END_OF_SAVE = "the end of a save or a restore, which another federate has not answered";

    private final Federation federation;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Timekeeper timekeeper;
    private final Ticker ticker;

    Loops(Federation federation, Clocks clocks, TimeDriver time, Timekeeper timekeeper, Ticker ticker) {
        this.timekeeper = timekeeper;
        this.federation = federation;
        this.clocks = clocks;
        this.time = time;
        this.ticker = ticker;
    }

    /** The speed is a multiple of real time. */
    public void run(double speed, BooleanSupplier running) {
        ticker.checkOutsideTick("run()");
        federation.checkJoined();
        time.setPace(speed);
        try {
            tickWhile(speed, running);
        } finally {
            time.setPace(Double.POSITIVE_INFINITY);
        }
    }

    /** Runs until the clock has landed on some nanoseconds. */
    public void runUntil(long nanos, double speed) {
        ticker.checkOutsideTick("runUntil()");
        if (time.isDormant()) {
            throw new IllegalStateException(
                    "The clock would never get there, as time is not enabled. Call enableTime() first.");
        }
        long end = time.nearest(nanos);
        timekeeper.limitTo(end);
        try {
            run(speed, () -> time.now() < end);
        } finally {
            timekeeper.limitTo(Stepper.UNBOUNDED);
        }
    }

    private void tickWhile(double speed, BooleanSupplier running) {
        Pacer pacer = new Pacer(System.nanoTime(), (long) (time.longestBacklog() / speed));
        while (federation.isOpen() && !Thread.currentThread().isInterrupted() && running.getAsBoolean()) {
            ticker.tick();
            if (!federation.isOpen()) {
                return;
            }
            federation.checkJoined();
            if (Nanos.of(clocks.dt()) > 0) {
                sleep(pacer.restAfter((long) (time.pacedStep() / speed), System.nanoTime()));
            } else if (federation.isHeld() || !time.wantsRequest()) {
                federation.rti().await(LONGEST_REST);
            }
        }
    }

    private static void sleep(long nanos) {
        long end = System.nanoTime() + nanos;
        for (long left = nanos; left > 0 && !Thread.currentThread().isInterrupted(); left = end - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    /**
     * Ticks, with a stepped clock held, until nothing is missing and the clock has started.
     *
     * @param missing what is still missing, in words that complete "waited for"
     */
    public void await(Duration timeout, Supplier<Optional<String>> missing) {
        ticker.checkOutsideTick("A method that waits");
        Supplier<Optional<String>> lacking = () -> federation.isHeld()
                ? Optional.of(END_OF_SAVE)
                : missing.get().or(() -> time.isStarted() ? Optional.empty() : Optional.of("the federation's time"));
        time.setWaiting(true);
        try {
            repeat(ticker::tick, timeout, lacking);
        } finally {
            time.setWaiting(false);
        }
    }

    /** For a call that needs the RTI while a save or a restore holds this federate. */
    void finishSave(Duration timeout) {
        repeat(ticker::attendToSave, timeout, () -> Optional.of(END_OF_SAVE).filter(end -> federation.isHeld()));
    }

    /** As {@link Federation#awaitEndOfSave}. */
    public void awaitEndOfSave() {
        federation.awaitEndOfSave();
    }

    private void repeat(Runnable round, Duration timeout, Supplier<Optional<String>> lacking) {
        long start = System.nanoTime();
        round.run();
        for (Optional<String> what = lacking.get(); what.isPresent(); what = lacking.get()) {
            if (Thread.currentThread().isInterrupted()) {
                throw endOfWait(RtiException.Reason.INTERRUPTED, "was interrupted while it waited", what.get());
            }
            if (System.nanoTime() - start >= Nanos.of(timeout)) {
                throw endOfWait(
                        RtiException.Reason.TIMED_OUT, "waited " + Nanos.inWords(Nanos.of(timeout)), what.get());
            }
            federation.rti().await(LONGEST_REST);
            round.run();
        }
    }

    private RtiException endOfWait(RtiException.Reason reason, String waited, String missing) {
        return new RtiException(
                reason, "\"" + federation.membership().federateName() + "\" " + waited + " for " + missing, null);
    }

    /** Waits for named things of one kind, such as "federates". */
    public void awaitAll(Duration timeout, String kind, List<String> names, Predicate<String> isThere) {
        await(
                timeout,
                () -> Optional.of(names.stream()
                                .filter(isThere.negate())
                                .map(name -> "\"" + name + "\"")
                                .collect(joining(", ")))
                        .filter(absent -> !absent.isEmpty())
                        .map(absent -> "these " + kind + ", which are still missing: " + absent));
    }
}
