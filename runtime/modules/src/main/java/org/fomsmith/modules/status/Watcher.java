package org.fomsmith.modules.status;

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
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.status.StatusAccess;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.jspecify.annotations.Nullable;

/** Has the Ambassador's thread take a copy of its state now and then. That thread never waits for anything here. */
final class Watcher {
    private static final Duration INTERVAL = Duration.ofMillis(500);
    private static final int MOST_OBJECTS = 2000;

    private final StatusSource federate;
    private final History history = new History();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Watcher::daemon);

    /** At most one is waiting for a tick, however many browsers ask. Only the watcher's thread uses this and what follows. */
    private @Nullable CompletableFuture<Status> asked;

    private boolean askedForObjects;
    private boolean objectsWanted;
    private @Nullable Status lastWithObjects;
    private boolean closed;

    Watcher(Ambassador ambassador) {
        this.federate = StatusAccess.of(ambassador);
        watchLater();
    }

    static Thread daemon(Runnable work) {
        Thread daemon = new Thread(work, "Fomsmith status page");
        daemon.setDaemon(true);
        return daemon;
    }

    /** Joins and losses are noted also while nobody looks. */
    @SuppressWarnings("FutureReturnValueIgnored") // A look cannot fail, and closing ends the series.
    private void watchLater() {
        thread.scheduleWithFixedDelay(this::look, 0, INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    String json() throws IOException {
        try {
            return thread.submit(this::report).get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The page is closing");
        } catch (ExecutionException e) {
            throw new IOException(e);
        }
    }

    private String report() {
        objectsWanted = true;
        // One that was asked for earlier may be without objects, or old.
        boolean live = (asked == null || look()) && lookWithObjects();
        return Report.json(closed ? "closed" : live ? "live" : "not ticking", lastWithObjects, history);
    }

    private boolean lookWithObjects() {
        objectsWanted = true;
        return look();
    }

    /** Tells whether a tick came in time. Objects are copied only if a browser has asked since they last were. */
    private boolean look() {
        try {
            if (asked == null) {
                asked = federate.inspect(objectsWanted ? MOST_OBJECTS : 0);
                closed = false;
                askedForObjects = objectsWanted;
                objectsWanted = false;
            }
            Status status = asked.get(INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
            asked = null;
            history.note(status, Instant.now());
            lastWithObjects = askedForObjects ? status : lastWithObjects;
            return true;
        } catch (RejectedExecutionException e) {
            closed = true;
        } catch (TimeoutException notTicking) {
            // It stays asked.
        } catch (ExecutionException e) {
            asked = null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    void close() {
        thread.shutdownNow();
    }
}
