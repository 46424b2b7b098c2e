package org.fomsmith.runtime;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.sync.SyncPoints;
import org.fomsmith.runtime.internal.time.Agenda;

/** Takes each callback to the part that it is for: at once, or when the clock has reached its timestamp. */
final class Router {
    private final Session session;
    private final Reflector reflector;
    private final Publisher publisher;
    private final InteractionReceiver interactions;
    private final SyncPoints syncPoints;

    /** The latest timestamp that is waiting for each object. */
    private final Map<Instance, Long> lastWaiting = new HashMap<>();

    private final Agenda<Callback.Timed> waiting = new Agenda<>(Comparator.comparingInt(Router::rank)
            .thenComparing(
                    message -> Objects.requireNonNullElse(message.envelope().sender(), "")));

    private long waitingBytes;
    private boolean overflowReported;

    Router(
            Session session,
            Reflector reflector,
            Publisher publisher,
            InteractionReceiver interactions,
            SyncPoints syncPoints) {
        this.session = session;
        this.reflector = reflector;
        this.publisher = publisher;
        this.interactions = interactions;
        this.syncPoints = syncPoints;
    }

    void route(Callback callback) {
        if (callback instanceof Callback.Timed message) {
            schedule(message);
        } else if (callback instanceof Callback.Discovered discovery) {
            reflector.discover(discovery);
        } else if (callback instanceof Callback.Notice notice) {
            route(notice);
        } else if (callback instanceof Callback.Granted) {
            session.time().granted();
        } else if (callback instanceof Callback.Announced point) {
            syncPoints.onAnnounced(point.label());
        } else if (callback instanceof Callback.NotRegistered point) {
            syncPoints.onRegistrationFailed(point.label());
        } else if (callback instanceof Callback.Synchronized point) {
            syncPoints.onSynchronized(point.label());
        }
    }

    private static int rank(Callback.Timed message) {
        return message instanceof Callback.Reflected ? 0 : message instanceof Callback.Received ? 1 : 2;
    }

    long nextMessage() {
        return waiting.next();
    }

    void deliverDue() {
        while (session.federation().isJoined() && deliverFirst(session.time().now())) {}
    }

    private boolean deliverFirst(long now) {
        Callback.Timed message = waiting.pollDue(now);
        if (message != null) {
            waitingBytes -= Backlog.weightOf(message);
            if (message instanceof Callback.Reflected update) {
                lastWaiting.remove(update.object(), update.envelope().time());
            }
            deliver(message);
        }
        return message != null;
    }

    private void deliver(Callback.Timed message) {
        if (message instanceof Callback.Reflected update) {
            reflector.reflect(update);
        } else if (message instanceof Callback.Received interaction) {
            interactions.receive(interaction);
        } else {
            reflector.remove((Callback.Removed) message);
        }
    }

    private void schedule(Callback.Timed message) {
        long time = message.envelope().time();
        if (message instanceof Callback.Removed removal) {
            time = Math.max(time, lastWaiting.getOrDefault(removal.object(), TimePort.NONE));
        }
        if (!session.clocks().follows(time)) {
            deliver(message);
            return;
        }
        if (message instanceof Callback.Reflected update) {
            lastWaiting.merge(update.object(), time, Math::max);
        }
        waitingBytes += Backlog.weightOf(message);
        waiting.add(time, message);
        while (waitingBytes > Backlog.LIMIT_BYTES && session.federation().isJoined()) {
            if (!overflowReported) {
                overflowReported = true;
                session.problems()
                        .report(
                                Problem.Kind.BACKLOG,
                                "Messages are delivered before their time, because " + Backlog.LIMIT_BYTES / 1024
                                        + " KiB of them are waiting for the clock, which is at "
                                        + session.clocks().time() + " s.",
                                null);
            }
            deliverFirst(Long.MAX_VALUE);
        }
        overflowReported &= waitingBytes > Backlog.LIMIT_BYTES / 2;
    }

    private void route(Callback.Notice notice) {
        ObjectState object = reflector.directory.get(notice.object());
        if (object != null) {
            switch (notice.kind()) {
                case UPDATE_REQUESTED -> publisher.sender.answer(object, notice.attributes());
                case RELEASE_REQUESTED -> publisher.ownership.releaseRequested(object, notice.attributes());
                case DENIED -> publisher.ownership.denied(object, notice.attributes());
                case ACQUIRED -> publisher.ownership.acquired(object, notice.attributes());
            }
        }
    }
}
