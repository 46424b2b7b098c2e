package org.fomsmith.runtime;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;

/** Sends at most one update for each object in a tick: its changes, its motion where that has strayed, and what was asked for. */
final class Sender {
    private final Session session;
    private final MotionSender motions;
    private final Timers heartbeats = new Timers();

    /** Only these are visited in a tick, in the order of their first change. */
    private final Queue<Outbox> pending = new ArrayDeque<>();

    Sender(Session session) {
        this.session = session;
        this.motions = new MotionSender(session);
    }

    <V> void set(Outbox outbox, Attribute<?, V> attribute, V value) {
        if (outbox.truth == null) {
            outbox.set(attribute, value);
        } else {
            motions.setBesideTruth(outbox, attribute, value);
        }
        enqueue(outbox);
    }

    void move(Outbox outbox, Motion truth) {
        if (motions.move(outbox, truth)) {
            enqueue(outbox);
        }
    }

    /** However many ask before the next tick, that sends one answer. */
    void answer(ObjectState object, BitSet attributes) {
        if (object.outbox != null && session.liveness().in(object.objectClass()).answers) {
            object.outbox.request(attributes);
            enqueue(object.outbox);
        }
    }

    /** Starts the periodic heartbeat of a holding, if its class has one. */
    void beat(Holding<?> holding) {
        Duration period = session.liveness().in(holding.objectClass()).heartbeat;
        if (!period.isZero()) {
            heartbeats.at(session.clocks().wall() + Clocks.seconds(period), holding, () -> {
                resend(holding);
                beat(holding);
            });
        }
    }

    void resend(Holding<?> holding) {
        holding.outbox.request(holding.owned);
        enqueue(holding.outbox);
    }

    private void enqueue(Outbox outbox) {
        if (!outbox.pending) {
            outbox.pending = true;
            pending.add(outbox);
        }
    }

    /** An update that the RTI refuses stays pending, with those behind it. */
    void sendPending() {
        heartbeats.runDue(session.clocks().wall());
        for (Outbox outbox = pending.peek(); outbox != null; outbox = pending.peek()) {
            flush(outbox);
            pending.remove();
        }
    }

    /** Sends an object's changes. That is done ahead of the tick if it or some of its attributes are about to go. */
    void flush(Outbox outbox) {
        if (!outbox.pending) {
            return;
        }
        long stamp = outbox.stamp(session.time());
        double validAt = session.clocks().validity(stamp);
        if (outbox.wantsMoreThanChanges() || motions.mayAddTo(outbox)) {
            complete(outbox, validAt);
        }
        MemberValues update = outbox.update;
        if (update != null) {
            byte[] tag = session.tags()
                    .write(
                            FomDescriptor.Tag.UPDATE,
                            outbox.nextTag,
                            session.clocks().instant());
            session.rti().update(outbox.object.instance, update, tag, stamp);
            outbox.object.entry.meter().countSent(update);
            motions.noteSent(outbox, validAt);
        }
        outbox.sent();
    }

    /** Adds to the changes what else the update must carry. */
    private void complete(Outbox outbox, double validAt) {
        BitSet owned = outbox.owned();
        BitSet carried = (BitSet) outbox.changed.clone();
        if (outbox.requested != null) {
            carried.or(outbox.requested);
        }
        boolean strayed = motions.hasStrayed(outbox, validAt);
        for (Holding<?> holding : outbox.holdings) {
            if (holding.publication.sendsAll() && (strayed || carried.intersects(holding.owned))) {
                carried.or(holding.owned);
            }
        }
        carried.and(owned);
        motions.bringUpToDate(outbox, strayed, owned, carried, validAt);
        carried.andNot(outbox.changed);
        for (int index = carried.nextSetBit(0); index >= 0; index = carried.nextSetBit(index + 1)) {
            outbox.repeat(outbox.object.objectClass().members().get(index));
        }
    }
}
