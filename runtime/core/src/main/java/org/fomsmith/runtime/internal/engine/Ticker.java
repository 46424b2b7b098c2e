package org.fomsmith.runtime.internal.engine;

import java.util.function.DoubleConsumer;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tasks;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.saves.Saver;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timekeeper;
import org.fomsmith.runtime.rti.RtiException;

/** The order of things in a tick. Any step that calls the user's code may close the Ambassador. */
public final class Ticker {
    private final Federation federation;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Timekeeper timekeeper;
    private final Dispatcher dispatcher;
    private final Problems problems;
    private final Exchange exchange;
    private final Router router;
    private final InteractionSender interactions;
    private final Saver saver;
    private final Tasks tasks = new Tasks();
    private final Listeners<DoubleConsumer> steps;
    private boolean ticking;

    Ticker(
            Exchange exchange,
            InteractionSender interactions,
            Saver saver,
            Clocks clocks,
            Dispatcher dispatcher,
            Problems problems) {
        this.exchange = exchange;
        this.federation = exchange.federation();
        this.time = exchange.time();
        this.timekeeper = exchange.timekeeper();
        this.router = exchange.router();
        this.interactions = interactions;
        this.saver = saver;
        this.clocks = clocks;
        this.dispatcher = dispatcher;
        this.problems = problems;
        this.steps = new Listeners<>(dispatcher, "steps");
    }

    public Tasks tasks() {
        return tasks;
    }

    public ListenerRegistration onStep(DoubleConsumer listener) {
        return steps.add(listener);
    }

    void checkOutsideTick(String call) {
        if (ticking) {
            throw new IllegalStateException(
                    call + " cannot be called from a listener or a task, which run inside a tick");
        }
    }

    public void tick() {
        federation.checkOpen();
        checkOutsideTick("tick()");
        ticking = true;
        try {
            tasks.runPending(dispatcher);
            if (federation.isJoined() && saver.needsAttention()) {
                clocks.standStill();
                saver.attend();
            } else {
                runTasksAndStep();
            }
            problems.reportNoted();
        } catch (RtiException e) {
            if (e.reason() != RtiException.Reason.CONNECTION_LOST) {
                throw e;
            }
            federation.lose(e);
            clocks.standStill();
            problems.report(Problem.Kind.CONNECTION_LOST, String.valueOf(e.getMessage()), e);
        } finally {
            clocks.endTick();
            ticking = false;
        }
    }

    /** A tick's part in a save or a restore, for a call that has to wait for the end of one. */
    void attendToSave() {
        boolean wasTicking = ticking;
        ticking = true;
        try {
            saver.attend();
        } finally {
            ticking = wasTicking;
        }
    }

    private void runTasksAndStep() {
        if (federation.isJoined()) {
            timekeeper.runLeftOverTasks();
        }
        if (federation.isJoined()) {
            step();
        }
    }

    private void step() {
        timekeeper.beginTick();
        exchange.runIfDue(this::nextEvent);
        if (federation.isJoined() && saver.needsAttention()) {
            // No listener may run, as the RTI would refuse its calls.
            clocks.undoTick();
            saver.attend();
            return;
        }
        router.routeArrived();
        // Deliver overdue messages before the clock steps again.
        deliverDue();
        if (federation.isJoined()) {
            time.advance(nextEvent());
            exchange.objects().redateIfStarted();
        }
        double dt = clocks.dt();
        if (dt > 0 && !steps.isEmpty()) {
            steps.call(null, listener -> listener.accept(dt));
        }
        deliverDue();
        if (federation.isJoined()) {
            exchange.objects().finishTick();
        }
    }

    private long nextEvent() {
        return Math.min(router.nextMessage(), Math.min(interactions.nextSend(), timekeeper.nextStop()));
    }

    private void deliverDue() {
        router.deliverDue();
        if (federation.isJoined()) {
            interactions.sendDue();
            timekeeper.runDueTasks();
        }
    }
}
