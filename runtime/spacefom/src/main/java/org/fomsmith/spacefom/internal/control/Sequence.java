package org.fomsmith.spacefom.internal.control;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Things to do and to wait for, in order. No wait blocks, so that several federates can share a thread. */
final class Sequence {
    /** What it waits for is null where it may take any time. */
    private record Step(@Nullable Supplier<String> waitsFor, BooleanSupplier attempt) {}

    private final String federate;
    private final Duration timeout;
    private final Queue<Step> steps = new ArrayDeque<>();
    private long since;
    private boolean isWaiting;

    Sequence(String federate, Duration timeout) {
        this.federate = federate;
        this.timeout = timeout;
    }

    /** An action that throws is not repeated. */
    Sequence then(Runnable action) {
        boolean[] hasRun = {false};
        return until(() -> {
            if (!hasRun[0]) {
                hasRun[0] = true;
                action.run();
            }
            return true;
        });
    }

    Sequence until(BooleanSupplier condition) {
        steps.add(new Step(null, condition));
        return this;
    }

    /** A wait with the timeout. Its words complete "waited for". */
    Sequence until(Supplier<String> waitsFor, BooleanSupplier condition) {
        steps.add(new Step(waitsFor, condition));
        return this;
    }

    Sequence afterATick() {
        boolean[] hasWaited = {false};
        return until(() -> {
            boolean isOver = hasWaited[0];
            hasWaited[0] = true;
            return isOver;
        });
    }

    /** Achieves a point, and waits for the others. */
    Sequence meet(SyncPoint point) {
        return then(point::achieve).until(() -> "all federates to achieve " + point, point::isSynchronized);
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    /** Takes the steps that can be taken now. A step may add others. */
    void advance() {
        while (!steps.isEmpty() && steps.element().attempt().getAsBoolean()) {
            steps.remove();
            isWaiting = false;
        }
        Supplier<String> waitsFor = steps.isEmpty() ? null : steps.element().waitsFor();
        since = isWaiting ? since : System.nanoTime();
        isWaiting = !steps.isEmpty();
        if (waitsFor != null && Duration.ofNanos(System.nanoTime() - since).compareTo(timeout) > 0) {
            throw new RtiException(
                    RtiException.Reason.TIMED_OUT,
                    "\"" + federate + "\" waited " + timeout.toMillis() / 1000.0 + " s for " + waitsFor.get(),
                    null);
        }
    }
}
