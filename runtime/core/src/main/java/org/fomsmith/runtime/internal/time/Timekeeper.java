package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.port.Nanos;

/** Decides when a tick exchanges data with the RTI, and runs the user's tasks when the clock reaches their time. */
public final class Timekeeper {
    private final TimeDriver driver;
    private final Clocks clocks;
    private final Dispatcher dispatcher;
    private final double exchangeInterval;
    private final Agenda<Runnable> tasks = new Agenda<>();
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

    /** A task for a time that has come waits for the next one, so that a task which adds itself again cannot hold up a tick. */
    public void at(double time, Runnable task) {
        tasks.add(driver.roundedUp(Math.min(Math.max(Nanos.of(time), driver.now() + 1), Stepper.UNBOUNDED / 2)), task);
    }

    /** The position of the first task on the agenda. */
    public long nextTask() {
        return tasks.next();
    }

    public void runDueTasks() {
        for (Runnable task = tasks.pollDue(driver.now()); task != null; task = tasks.pollDue(driver.now())) {
            dispatcher.call("A task given to at()", null, task);
        }
    }
}
