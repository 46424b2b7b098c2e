package org.fomsmith.runtime.internal.sync;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.time.TimeDriver;

/** Makes the calls for synchronization points, each after all that this federate has done before it. */
public final class SyncCalls implements SyncPort {
    private final Federation federation;
    private final TimeDriver time;
    private final Runnable sendPending;
    private final Runnable declareSubscriptions;
    private final Problems problems;

    /** Nothing can be sent until the clock has started, so the calls wait for that too. */
    private final Queue<Runnable> deferred = new ArrayDeque<>();

    public SyncCalls(
            Federation federation,
            TimeDriver time,
            Runnable sendPending,
            Runnable declareSubscriptions,
            Problems problems) {
        this.federation = federation;
        this.time = time;
        this.sendPending = sendPending;
        this.declareSubscriptions = declareSubscriptions;
        this.problems = problems;
    }

    @Override
    public void register(String label, Set<String> federates) {
        call(() -> federation.rti().syncPoints().register(label, federates));
    }

    /** Peers go on once it is achieved, so the subscriptions must be in place for what they send then. */
    @Override
    public void achieve(String label) {
        call(() -> {
            declareSubscriptions.run();
            federation.rti().syncPoints().achieve(label);
        });
    }

    private void call(Runnable service) {
        federation.checkJoined();
        if (time.isStarted()) {
            makeDeferred();
            sendPending.run();
            service.run();
        } else {
            deferred.add(service);
        }
    }

    public void makeDeferred() {
        while (!deferred.isEmpty() && time.isStarted() && federation.isJoined()) {
            sendPending.run();
            problems.attempt(() -> "Could not register or achieve a synchronization point", deferred.remove());
        }
    }

    public boolean hasDeferred() {
        return !deferred.isEmpty();
    }

    public void dropDeferred() {
        deferred.clear();
    }
}
