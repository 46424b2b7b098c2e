package org.fomsmith.runtime.internal.engine;

import java.util.function.LongSupplier;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.regions.Regions;
import org.fomsmith.runtime.internal.sync.SyncCalls;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timekeeper;

/** A tick's exchange with the RTI: it sends what has changed, requests time, and takes what has arrived. */
record Exchange(
        Federation federation,
        TimeDriver time,
        Timekeeper timekeeper,
        ObjectParts objects,
        Regions regions,
        SyncCalls syncCalls,
        Router router,
        Listeners<Runnable> sendingTasks) {
    /** The next event is asked for last, as the listeners of new subscriptions may add tasks. */
    void runIfDue(LongSupplier nextEvent) {
        if (!timekeeper.isExchangeDue()) {
            return;
        }
        sendingTasks.call(null, Runnable::run);
        if (federation.isJoined() && time.isStarted()) {
            objects.sending().sender().sendPending();
        }
        if (federation.isJoined()) {
            objects.discoveries().applySubscriptions();
        }
        if (federation.isJoined()) {
            if (objects.interests().isDeclared()) {
                regions.deleteUnused();
            }
            syncCalls.makeDeferred();
            timekeeper.exchange(nextEvent.getAsLong());
            router.poll();
        }
    }
}
