package org.fomsmith.runtime;

import java.util.HashMap;
import java.util.Map;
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
                    () -> interactions.receive(interaction));
        } else if (callback instanceof Callback.Discovered discovery) {
            reflector.discover(discovery);
        } else if (callback instanceof Callback.Removed removal) {
            // A removal waits for the object's updates even if it has no timestamp, as when its owner has died.
            long time = Math.max(removal.envelope().time(), lastWaiting.getOrDefault(removal.object(), TimePort.NONE));
            schedule(time, Agenda.Rank.REMOVAL, removal.envelope(), () -> reflector.remove(removal));
        } else if (callback instanceof Callback.Notice notice) {
            route(notice);
        } else if (callback instanceof Callback.Granted) {
            session.timekeeper().granted();
        } else if (callback instanceof Callback.Announced point) {
            syncPoints.announced(point.label());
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
        schedule(time, Agenda.Rank.UPDATE, update.envelope(), () -> {
            lastWaiting.remove(update.object(), time);
            reflector.reflect(update);
        });
    }

    private void schedule(long time, Agenda.Rank rank, Envelope envelope, Runnable delivery) {
        if (session.clocks().follows(time)) {
            session.timekeeper().agenda.add(time, rank, envelope.sender(), delivery);
        } else {
            delivery.run();
        }
    }

    private void route(Callback.Notice notice) {
        ObjectState object = reflector.directory.get(notice.object());
        if (object != null) {
            switch (notice.kind()) {
                case UPDATE_REQUESTED -> publisher.sender.answer(object, notice.attributes());
                case RELEASE_REQUESTED -> publisher.ownership.releaseRequested(object, notice.attributes());
                case ACQUIRED -> publisher.ownership.acquired(object, notice.attributes());
            }
        }
    }
}
