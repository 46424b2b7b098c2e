package org.fomsmith.runtime.internal.time;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.TreeSet;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Decides when a tick exchanges data with the RTI, and runs the user's tasks when the clock reaches their time. */
public final class Timekeeper {
    private final TimeDriver driver;
    private final Clocks clocks;
    private final Dispatcher dispatcher;
    private final double exchangeInterval;
    private final NavigableSet<TimedTask> later = new TreeSet<>(TimedTask.ORDER);
    private final Queue<TimedTask> immediate = new ArrayDeque<>();

    /** The ends of chains that have been cut, so that a task which adds itself again cannot hold up a tick. */
    private final Queue<TimedTask> postponed = new ArrayDeque<>();

    private long added;
    private int depth;
    private long limit = Stepper.UNBOUNDED;
    private double lastExchange = Double.NEGATIVE_INFINITY;

    public Timekeeper(TimeSettings settings, TimeDriver driver, Clocks clocks, Dispatcher dispatcher) {
        this.driver = driver;
        this.clocks = clocks;
        this.dispatcher = dispatcher;
        this.exchangeInterval = Nanos.toSeconds(settings.exchangeInterval());
    }

    public void beginTick() {
        driver.beginTick(limit);
    }

    public boolean isExchangeDue() {
        return driver.needsExchange() || Math.abs(clocks.time() - lastExchange) + Timers.TOLERANCE >= exchangeInterval;
    }

    public void exchange(long nextEvent) {
        lastExchange = clocks.time();
        driver.exchange(nextEvent);
    }

    /** Has the clock land on a position, and stay there. {@link Stepper#UNBOUNDED} lifts that. */
    public void limitTo(long position) {
        limit = position;
    }

    public void at(double time, Runnable work) {
        long position = driver.positionOf(time);
        add(time > clocks.time() ? position : Math.min(position, driver.now()), work);
    }

    public TimedTask at(Duration time, Runnable work) {
        return add(driver.nearest(Nanos.exactly(time)), work);
    }

    private TimedTask add(long position, Runnable work) {
        boolean isLater = position > driver.now();
        boolean isCut = depth > driver.longestChainOfTasks();
        TimedTask task = new TimedTask(position, added++, isLater || isCut ? 0 : depth, work);
        (isLater ? later : isCut ? postponed : immediate).add(task);
        return task;
    }

    /** The result is false if the task has run or been cancelled already. */
    public boolean cancel(TimedTask task) {
        later.remove(task);
        return task.take() != null;
    }

    /** Runs the tasks for the present time that are left from before this tick. That is done before the clock moves. */
    public void runLeftOverTasks() {
        while (!postponed.isEmpty()) {
            immediate.add(postponed.remove());
        }
        runImmediateTasks();
    }

    /** The position of the first task on the agenda, or the limit if that is earlier. */
    public long nextStop() {
        return later.isEmpty() ? limit : Math.min(limit, later.first().position());
    }

    public void runDueTasks() {
        while (!later.isEmpty() && later.first().position() <= driver.now()) {
            run(requireNonNull(later.pollFirst()));
        }
        runImmediateTasks();
    }

    private void runImmediateTasks() {
        while (!immediate.isEmpty() && !driver.isSuspended()) {
            run(immediate.remove());
        }
    }

    private void run(TimedTask task) {
        Runnable work = task.take();
        if (work != null) {
            depth = task.depth() + 1;
            try {
                dispatcher.call("A task given to at()", null, work);
            } finally {
                depth = 0;
            }
        }
    }

    /** Tasks are code, and are not saved. */
    public void save(SaveOutput out) {
        clocks.save(out);
        driver.save(out);
        out.writeDouble(lastExchange);
    }

    public void restore(SaveInput in) {
        clocks.restore(in);
        driver.restore(in);
        lastExchange = in.readDouble();
    }

    public void cancelAllTasks() {
        for (Collection<TimedTask> tasks : List.of(later, immediate, postponed)) {
            tasks.forEach(TimedTask::take);
            tasks.clear();
        }
    }
}
