package org.fomsmith.runtime;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.DoubleConsumer;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.Tasks;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.regions.Regions;
import org.fomsmith.runtime.internal.time.Timekeeper;
import org.fomsmith.runtime.rti.RtiException;

/** The order of things in a tick. Any step that calls the user's code may close the Ambassador. */
final class Ticker {
    final Tasks tasks = new Tasks();
    final Listeners<DoubleConsumer> steps;
    private final Session session;
    private final Federation federation;
    private final Timekeeper timekeeper;
    private final Reflector reflector;
    private final Publisher publisher;
    private final Regions regions;
    private final InteractionSender interactions;
    private final Router router;
    private final Queue<Callback> callbacks = new ArrayDeque<>();
    private boolean ticking;

    Ticker(
            Session session,
            Reflector reflector,
            Publisher publisher,
            Regions regions,
            InteractionSender interactions,
            Router router) {
        this.interactions = interactions;
        this.session = session;
        this.federation = session.federation();
        this.timekeeper = session.timekeeper();
        this.reflector = reflector;
        this.publisher = publisher;
        this.regions = regions;
        this.router = router;
        this.steps = new Listeners<>(session.dispatcher(), "steps");
    }

    void checkOutsideTick(String call) {
        if (ticking) {
            throw new IllegalStateException(
                    call + " cannot be called from a listener or a task, which run inside a tick");
        }
    }

    void tick() {
        federation.checkOpen();
        checkOutsideTick("tick()");
        ticking = true;
        try {
            tasks.runPending(session.dispatcher());
            if (federation.isJoined()) {
                step();
            }
        } catch (RtiException e) {
            if (e.reason() != RtiException.Reason.CONNECTION_LOST) {
                throw e;
            }
            federation.lose(e);
            session.clocks().standStill();
            session.problems().report(Problem.Kind.CONNECTION_LOST, String.valueOf(e.getMessage()), e);
        } finally {
            ticking = false;
        }
    }

    private void step() {
        session.time().beginTick();
        if (timekeeper.isExchangeDue()) {
            exchange();
        }
        while (federation.isJoined() && !callbacks.isEmpty()) {
            router.route(callbacks.remove());
        }
        // What is late already must not become later by another step.
        deliverDue();
        if (federation.isJoined()) {
            session.time()
                    .advance(Math.min(router.nextMessage(), Math.min(interactions.nextSend(), timekeeper.nextTask())));
        }
        double dt = session.clocks().dt();
        if (dt > 0 && !steps.isEmpty()) {
            steps.call(null, listener -> listener.accept(dt));
        }
        deliverDue();
        if (federation.isJoined()) {
            publisher.ownership.deliverLocal();
            reflector.watchdog.tick();
        }
    }

    private void exchange() {
        if (session.time().isStarted()) {
            publisher.sender.sendPending();
        }
        reflector.declare();
        if (federation.isJoined()) {
            if (reflector.isDeclared()) {
                regions.deleteUnused();
            }
            timekeeper.exchange();
            federation.rti().poll(callbacks);
        }
    }

    private void deliverDue() {
        router.deliverDue();
        if (federation.isJoined()) {
            interactions.sendDue();
            timekeeper.runDueTasks();
        }
    }
}
