package org.fomsmith.runtime.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.sync.SyncPoints;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;

/** Takes each callback to the part that it is for: at once, or when the clock has reached its timestamp. */
final class Router {
    private final Federation federation;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Problems problems;
    private final ObjectParts objects;
    private final InteractionReceiver interactions;
    private final SyncPoints syncPoints;
    private final Queue<Callback> arrived = new ArrayDeque<>();
    private final WaitingMessages waiting = new WaitingMessages();
    private boolean overflowReported;

    Router(
            Federation federation,
            Clocks clocks,
            TimeDriver time,
            Problems problems,
            ObjectParts objects,
            InteractionReceiver interactions,
            SyncPoints syncPoints) {
        this.federation = federation;
        this.clocks = clocks;
        this.time = time;
        this.problems = problems;
        this.objects = objects;
        this.interactions = interactions;
        this.syncPoints = syncPoints;
    }

    void poll() {
        federation.rti().poll(arrived);
    }

    void routeArrived() {
        while (federation.isJoined() && !arrived.isEmpty()) {
            route(arrived.remove());
        }
    }

    /** The timestamp of the first message that is waiting. */
    long nextMessage() {
        return waiting.next();
    }

    void deliverDue() {
        while (federation.isJoined() && waiting.next() <= time.now() && waiting.bytes() > 0) {
            deliverFirst();
        }
    }

    /** Writes the callbacks that have not been handled. */
    void save(SaveOutput out, Consumer<Callback> writer) {
        out.writeAll(arrived, writer);
        waiting.save(out, writer);
    }

    void restore(SaveInput in, Supplier<Callback> reader) {
        arrived.clear();
        arrived.addAll(in.readAll(reader));
        waiting.restore(in, reader);
    }

    private void route(Callback callback) {
        if (callback instanceof Callback.Timed message) {
            schedule(message);
        } else if (callback instanceof Callback.Discovered discovery) {
            objects.discoveries().discover(discovery);

        } else if (callback instanceof Callback.Notice notice) {
            objects.onNotice(notice);
        } else if (callback instanceof Callback.Granted grant) {
            time.granted(grant.time());
        } else if (callback instanceof Callback.Announced point) {
            syncPoints.onAnnounced(point.label());
            if (federation.isJoined()) {
                syncPoints.passIfUnlisted(point.label());
            }
        } else if (callback instanceof Callback.NotRegistered point) {
            syncPoints.onRegistrationFailed(point.label());
        } else if (callback instanceof Callback.Synchronized point) {
            syncPoints.onSynchronized(point.label());
        }
    }

    private void schedule(Callback.Timed message) {
        long due = waiting.timeOf(message);
        if (!clocks.follows(due)) {
            deliver(message);
            return;
        }
        waiting.add(due, message);
        long stamp = message.envelope().time();
        if (stamp != TimePort.NONE && time.isLaterThanPromised(stamp)) {
            reportLate(message);
        }
        while (waiting.bytes() > Backlog.LIMIT_BYTES && federation.isJoined()) {
            reportOverflow();
            deliverFirst();
        }
        overflowReported &= waiting.bytes() > Backlog.LIMIT_BYTES / 2;
    }

    private void reportLate(Callback.Timed message) {
        String what = message instanceof Callback.Received interaction
                ? "A " + interactions.classOf(interaction)
                : (message instanceof Callback.Removed ? "The deletion of \"" : "An update of \"")
                        + ((Callback.OfObject) message).object().name() + "\"";
        String sender = message.envelope().sender();
        problems.report(
                Problem.Kind.LATE_MESSAGE,
                "%s%s is for %s, but reached \"%s\" at %s, later than its time policy promises."
                                .formatted(
                                        what,
                                        sender == null ? "" : " from \"" + sender + "\"",
                                        Nanos.inWords(message.envelope().time()),
                                        federation.membership().federateName(),
                                        Nanos.inWords(time.now()))
                        + " Its sender does not regulate or began too late, or the FOM gives it the order Receive. To wait for a peer that regulates late, call awaitRegulators.",
                null);
    }

    private void reportOverflow() {
        if (!overflowReported) {
            overflowReported = true;
            problems.report(
                    Problem.Kind.BACKLOG,
                    "Messages are delivered before their time, because " + Backlog.LIMIT_BYTES / 1024
                            + " KiB of them are waiting for the clock, which is at " + clocks.time() + " s.",
                    null);
        }
    }

    private void deliverFirst() {
        deliver(requireNonNull(waiting.pollDue(Long.MAX_VALUE)));
    }

    private void deliver(Callback.Timed message) {
        if (message instanceof Callback.Reflected update) {
            objects.reflector().reflect(update);
        } else if (message instanceof Callback.Received interaction) {
            interactions.receive(interaction);
        } else if (message instanceof Callback.Removed removal) {
            objects.reflector().remove(removal);
        }
    }
}
