package org.fomsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.time.Pacer;
import org.fomsmith.runtime.rti.RtiException;

/** Ticks again and again: at a pace, or until something has happened. Neither spins while nothing can move. */
final class Loops {
    /** A rest ends early when the RTI has news. Tasks and the loop's condition are noticed after this at the latest. */
    private static final Duration LONGEST_REST = Duration.ofMillis(10);

    private final Session session;
    private final Ticker ticker;

    Loops(Session session, Ticker ticker) {
        this.session = session;
        this.ticker = ticker;
    }

    void run(Pace pace, BooleanSupplier running) {
        ticker.checkOutsideTick("run()");
        session.federation().checkJoined();
        Pacer pacer = new Pacer(System.nanoTime(), (long) (session.time().longestBacklog() / pace.speed()));
        while (session.federation().isOpen() && !Thread.currentThread().isInterrupted() && running.getAsBoolean()) {
            ticker.tick();
            if (!session.federation().isOpen()) {
                return;
            }
            session.federation().checkJoined();
            long step = Nanos.of(session.clocks().dt());
            if (step > 0) {
                sleep(pacer.restAfter((long) (session.time().pacedStep() / pace.speed()), System.nanoTime()));
            } else if (!session.time().wantsRequest()) {
                session.rti().await(LONGEST_REST);
            }
        }
    }

    private static void sleep(long nanos) {
        long end = System.nanoTime() + nanos;
        for (long left = nanos; left > 0 && !Thread.currentThread().isInterrupted(); left = end - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    /** Ticks, with a stepped clock held, until nothing is missing and that clock has started. What is missing completes "waited for". */
    void await(Duration timeout, Supplier<Optional<String>> missing) {
        ticker.checkOutsideTick("A method that waits");
        long start = System.nanoTime();
        session.time().setWaiting(true);
        try {
            ticker.tick();
            Supplier<Optional<String>> lacking = () -> missing.get()
                    .or(() -> session.time().isStarted() ? Optional.empty() : Optional.of("the federation's time"));
            for (Optional<String> what = lacking.get(); what.isPresent(); what = lacking.get()) {
                boolean interrupted = Thread.currentThread().isInterrupted();
                if (interrupted || System.nanoTime() - start >= Nanos.of(timeout)) {
                    String waited = interrupted
                            ? "was interrupted while it waited"
                            : "waited " + Nanos.inWords(Nanos.of(timeout));
                    throw new RtiException(
                            interrupted ? RtiException.Reason.INTERRUPTED : RtiException.Reason.TIMED_OUT,
                            "\"" + session.federation().membership().federateName() + "\" " + waited + " for "
                                    + what.get(),
                            null);
                }
                session.rti().await(LONGEST_REST);
                ticker.tick();
            }
        } finally {
            session.time().setWaiting(false);
        }
    }

    /** Waits for named things of one kind, such as "federates". */
    void awaitAll(Duration timeout, String kind, List<String> names, Predicate<String> isThere) {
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
