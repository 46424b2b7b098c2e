package org.fomsmith.runtime.internal.time;

import java.util.ArrayDeque;
import java.util.Queue;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.port.Nanos;

/** Decides when a tick exchanges data with the RTI, and runs the user's tasks when the clock reaches their time. */
public final class Timekeeper {
    /** A task for the present time, and the length of the chain of tasks that has added it. */
    private record Immediate(Runnable task, int depth) {}

    private final TimeDriver driver;
    private final Clocks clocks;
    private final Dispatcher dispatcher;
    private final double exchangeInterval;
    private final Agenda<Runnable> tasks = new Agenda<>();
    private final Queue<Immediate> immediate = new ArrayDeque<>();

    /** The ends of chains that have been cut, so that a task which adds itself again cannot hold up a tick. */
    private final Queue<Runnable> postponed = new ArrayDeque<>();

    private int depth;
    private double lastExchange = Double.NEGATIVE_INFINITY;

    public Timekeeper(TimeSettings settings, TimeDriver driver, Clocks clocks, Dispatcher dispatcher) {
        this.driver = driver;
        this.clocks = clocks;
        this.dispatcher = dispatcher;
        this.exchangeInterval = Nanos.toSeconds(settings.exchangeInterval());
    }

    public boolean isExchangeDue() {
        return driver.needsExchange() || Math.abs(clocks.time() - lastExchange) + Timers.TOLERANCE >= exchangeInterval;
    }

    public void exchange() {
        lastExchange = clocks.time();
        driver.exchange();
    }

    public void at(double time, Runnable task) {
        long position = driver.positionOf(time);
        if (position > driver.now() && time > clocks.time()) {
            tasks.add(position, task);
        } else if (depth > driver.longestChainOfTasks()) {
            postponed.add(task);
        } else {
            immediate.add(new Immediate(task, depth));
        }
    }

    /** Runs the tasks for the present time that are left from before this tick. That is done before the clock moves. */
    public void runLeftOverTasks() {
        while (!postponed.isEmpty()) {
            immediate.add(new Immediate(postponed.remove(), 0));
        }
        runImmediateTasks();
    }

    /** The position of the first task on the agenda. */
    public long nextTask() {
        return tasks.next();
    }

    public void runDueTasks() {
        for (Runnable task = tasks.pollDue(driver.now()); task != null; task = tasks.pollDue(driver.now())) {
            run(task, 0);
        }
        runImmediateTasks();
    }

    private void runImmediateTasks() {
        while (!immediate.isEmpty() && !driver.isSuspended()) {
            Immediate next = immediate.remove();
            run(next.task(), next.depth());
        }
    }

    private void run(Runnable task, int addedAtDepth) {
        depth = addedAtDepth + 1;
        try {
            dispatcher.call("A task given to at()", null, task);
        } finally {
            depth = 0;
        }
    }
}
