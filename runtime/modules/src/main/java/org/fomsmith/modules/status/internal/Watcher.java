package org.fomsmith.modules.status.internal;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.jspecify.annotations.Nullable;

/** Has the Ambassador's thread take a copy of its state now and then. That thread never waits for anything here. */
public final class Watcher {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    /** A federate counts as ticking for so many seconds after a copy, or for some of its own ticks if those are longer. */
    private static final double SHORTEST_PATIENCE = 2.5;

    private static final double TICKS_OF_PATIENCE = 2.5;

    /** Objects are copied for so long after a browser has asked, so that a federate with long ticks has them in its next copy. */
    private static final Duration INTEREST = Duration.ofSeconds(3);

    private record Copy(Status status, long madeAt, int mostObjects) {
        double age() {
            return (System.nanoTime() - madeAt) / 1e9;
        }
    }

    private final StatusSource federate;
    private final Runnable onClosed;
    private final History history = new History();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Watcher::daemon);

    /** At most one is waiting for a tick, however many browsers ask. Only the watcher's thread uses this and what follows. */
    private @Nullable CompletableFuture<Copy> asked;

    private long objectsWantedUntil = System.nanoTime();
    private long allWantedUntil = System.nanoTime();
    private @Nullable Copy last;
    private @Nullable Copy lastWithObjects;
    private @Nullable Report report;
    private boolean closed;

    public Watcher(Ambassador ambassador, Runnable onClosed) {
        this.federate = Internals.of(ambassador, Onlooker.class).status();
        this.onClosed = onClosed;
        this.asked = ask(0);
        watchLater();
    }

    public static Thread daemon(Runnable work) {
        Thread daemon = new Thread(work, "Fomsmith status page");
        daemon.setDaemon(true);
        return daemon;
    }

    /** Joins and losses are noted also while nobody looks. */
    @SuppressWarnings("FutureReturnValueIgnored") // A look cannot fail, and closing ends the series.
    private void watchLater() {
        thread.scheduleWithFixedDelay(
                () -> look(Duration.ZERO), INTERVAL.toMillis(), INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    public String json(Query query) throws IOException {
        try {
            return thread.submit(() -> report(query)).get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The page is closing");
        } catch (ExecutionException | RejectedExecutionException e) {
            throw new IOException(e);
        }
    }

    private String report(Query query) {
        if (report == null) {
            report = new Report(new ValueTrees(federate.fom()));
        }
        objectsWantedUntil = System.nanoTime() + INTEREST.toNanos();
        allWantedUntil = query.needsAllObjects() ? objectsWantedUntil : allWantedUntil;
        // One that was asked for earlier may be without objects, or old.
        if (asked == null || take(INTERVAL)) {
            look(INTERVAL);
        }
        Copy shown = lastWithObjects;
        return report.json(
                state(), shown == null ? null : shown.status(), shown == null ? 0 : shown.age(), history, query);
    }

    private State state() {
        if (closed) {
            return State.CLOSED;
        }
        return last != null
                        && last.age()
                                < Math.max(
                                        SHORTEST_PATIENCE,
                                        TICKS_OF_PATIENCE * last.status().tickLength())
                ? State.LIVE
                : State.NOT_TICKING;
    }

    /** Asks for a copy unless one is outstanding, and takes it if it comes in time. */
    private void look(Duration patience) {
        if (asked == null || take(Duration.ZERO)) {
            long now = System.nanoTime();
            asked = ask(
                    now - allWantedUntil < 0
                            ? Integer.MAX_VALUE
                            : now - objectsWantedUntil < 0 ? Report.MOST_OBJECTS : 0);
        }
        take(patience);
    }

    private @Nullable CompletableFuture<Copy> ask(int mostObjects) {
        try {
            CompletableFuture<Copy> copy =
                    federate.inspect(mostObjects).thenApply(status -> new Copy(status, System.nanoTime(), mostObjects));
            closed = false;
            return copy;
        } catch (RejectedExecutionException e) {
            closed = true;
            onClosed.run();
            return null;
        }
    }

    /** Tells whether nothing is outstanding any more. */
    private boolean take(Duration patience) {
        try {
            if (asked != null) {
                Copy copy = asked.get(patience.toMillis(), TimeUnit.MILLISECONDS);
                history.note(copy.status(), Instant.now().minusNanos(System.nanoTime() - copy.madeAt()));
                last = copy;
                lastWithObjects = copy.mostObjects() > 0 ? copy : lastWithObjects;
            }
            asked = null;
        } catch (TimeoutException notTicking) {
            // It stays asked.
        } catch (ExecutionException e) {
            asked = null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return asked == null;
    }

    public void close() {
        thread.shutdownNow();
    }
}
