package org.fomsmith.runtime;

import java.util.HashMap;
import java.util.Map;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.time.Agenda;

/** Takes each callback to the part that it is for: at once, or when the clock has reached its timestamp. */
final class Router {
    private final Session session;
    private final Reflector reflector;
    private final Publisher publisher;
    private final Interactions interactions;
    private final SyncPoints syncPoints;

    /** The latest timestamp that is waiting for each object. */
    private final Map<Instance, Long> lastWaiting = new HashMap<>();

    private long waitingBytes;
    private boolean overflowReported;

    Router(
            Session session,
            Reflector reflector,
            Publisher publisher,
            Interactions interactions,
            SyncPoints syncPoints) {
        this.session = session;
        this.reflector = reflector;
        this.publisher = publisher;
        this.interactions = interactions;
        this.syncPoints = syncPoints;
    }

    void route(Callback callback) {
        if (callback instanceof Callback.Reflected update) {
            route(update);
        } else if (callback instanceof Callback.Received interaction) {
            schedule(
                    interaction.envelope().time(),
                    Agenda.Rank.INTERACTION,
                    interaction.envelope(),
                    interaction,
                    () -> interactions.receive(interaction));
        } else if (callback instanceof Callback.Discovered discovery) {
            reflector.discover(discovery);
        } else if (callback instanceof Callback.Removed removal) {
            // A removal waits for the object's updates even if it has no timestamp, as when its owner has died.
            long time = Math.max(removal.envelope().time(), lastWaiting.getOrDefault(removal.object(), TimePort.NONE));
            schedule(time, Agenda.Rank.REMOVAL, removal.envelope(), removal, () -> reflector.remove(removal));
        } else if (callback instanceof Callback.Notice notice) {
            route(notice);
        } else if (callback instanceof Callback.Granted) {
            session.timekeeper().granted();
        } else if (callback instanceof Callback.Announced point) {
            syncPoints.announced(point.label());
        } else if (callback instanceof Callback.NotRegistered point) {
            syncPoints.notRegistered(point.label());
        } else if (callback instanceof Callback.Synchronized point) {
            syncPoints.synchronizedOn(point.label());
        }
    }

    private void route(Callback.Reflected update) {
        long time = update.envelope().time();
        if (!session.clocks().follows(time)) {
            reflector.reflect(update);
            return;
        }
        lastWaiting.merge(update.object(), time, Math::max);
        schedule(time, Agenda.Rank.UPDATE, update.envelope(), update, () -> {
            lastWaiting.remove(update.object(), time);
            reflector.reflect(update);
        });
    }

    private void schedule(long time, Agenda.Rank rank, Envelope envelope, Callback message, Runnable delivery) {
        if (!session.clocks().follows(time)) {
            delivery.run();
            return;
        }
        Agenda agenda = session.timekeeper().agenda;
        long weight = Backlog.weightOf(message);
        waitingBytes += weight;
        agenda.add(time, rank, envelope.sender(), () -> {
            waitingBytes -= weight;
            delivery.run();
        });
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
            agenda.runFirstMessage();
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
