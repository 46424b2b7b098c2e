package org.fomsmith.modules;

import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;

/**
 * The modules of one federate. In each of the Ambassador's steps it integrates the modules with state, and then updates all in the order of
 * their connections. A module that throws is reported to the Ambassador's problem listener, and the others still run.
 */
public final class Simulation implements AutoCloseable {
    private final Ambassador ambassador;

    /** Within a step this goes through the times that are being integrated. Otherwise it is no number. */
    private double time = Double.NaN;

    private final Catalog catalog = new Catalog();
    private final ListenerRegistration stepping;
    private final ListenerRegistration saving;
    private final List<RuntimeException> failures = new ArrayList<>();
    private final Blueprint blueprint = new Blueprint();
    private Plan running = Plan.EMPTY;
    private boolean editing;
    private boolean updating;
    private volatile boolean closed;

    /** An empty simulation, which the Ambassador's ticks step. Make it, and close it, on the Ambassador's thread. */
    public Simulation(Ambassador ambassador) {
        this.ambassador = ambassador;

        this.stepping = ambassador.onStep(this::step);
        this.saving = keepState(1);
    }

    /** Several simulations of one federate are told apart by their order. */
    private ListenerRegistration keepState(int number) {
        try {
            return ambassador
                    .saves()
                    .keep("simulation " + number, out -> SimulationState.write(out, running.modules()), this::restore);
        } catch (IllegalArgumentException nameInUse) {
            return keepState(number + 1);
        }
    }

    /** The listeners of a restore may have edited the set-up, for the objects that have come and gone. */
    private void restore(DataInput in) throws IOException {
        updating = true;
        try {
            adopt();
            SimulationState.read(in, this, running.modules());
            running.schedule().wakeAll();
        } finally {
            updating = false;
        }
        reportFailures();
    }

    /**
     * Changes the simulation, from the next tick on. Any thread may call this, also while it runs.
     *
     * @throws SetupException with all mistakes, and then nothing has changed
     */
    public synchronized void edit(Consumer<Setup> changes) {
        if (closed || editing) {
            throw new IllegalStateException(
                    closed
                            ? "This simulation is closed"
                            : "An edit cannot be made within another. Make it afterwards.");
        }
        List<Consumer<Wiring>> steps = new ArrayList<>();
        Mistakes mistakes = new Mistakes();
        editing = true;
        try {
            changes.accept(new Setup(steps, catalog, mistakes, "", Mistakes.Origin.CODE));
        } finally {
            editing = false;
        }
        blueprint.apply(steps, mistakes, () -> ambassador.execute(this::adopt));
    }

    private Plan wanted() {
        return closed ? Plan.EMPTY : blueprint.plan();
    }

    /**
     * Whether it has a module of that path. Any thread may call this.
     *
     * @since 1.1
     */
    public boolean contains(String path) {
        return !closed && blueprint.contains(path);
    }

    /** The paths of all modules, in the order of their updates. Any thread may call this. */
    public List<String> modules() {
        return List.copyOf(wanted().modules().keySet());
    }

    /**
     * The present value of an input or an output, if it has one. Any thread may call this.
     *
     * @throws IllegalArgumentException if there is no such connector, or its values are not of the type
     */
    public <T> Optional<T> value(String path, Class<T> type) {
        Connector connector = blueprint
                .connector(path)
                .filter(found -> !(found instanceof Target<?, ?>) && type.isAssignableFrom(found.type()))
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no input or output " + path + " of the type " + type.getSimpleName() + "."));
        Optional<?> value = connector instanceof Input<?> input
                ? input.find()
                : Optional.ofNullable(((Output<?>) connector).value());
        return value.map(type::cast);
    }

    /** Stops all modules. The Ambassador stays open. */
    @Override
    public synchronized void close() {
        closed = true;
        stepping.close();
        saving.close();
        try {
            adopt();
        } finally {
            catalog.close();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each edit makes a new plan.
    private void adopt() {
        Plan before = running;
        Plan plan = wanted();
        if (plan == before) {
            return;
        }
        running = plan;
        List<SimModule> leaving = new ArrayList<>(before.modules().values());
        leaving.removeAll(new HashSet<>(plan.modules().values()));
        Collections.reverse(leaving);
        leaving.forEach(module -> attempt(module, module::retire));
        plan.bindings().forEach(Runnable::run);
        Map<String, SimModule> arriving = new LinkedHashMap<>(plan.modules());
        arriving.values().removeIf(SimModule::isAttached);
        arriving.forEach((path, module) -> module.attach(this, path));
        arriving.values().forEach(module -> attempt(module, module::launch));
        plan.schedule().wakeAll();
        propagate();
    }

    private void step(double dt) {
        time = ambassador.time() - dt;
        running.modules().values().forEach(module -> module.inputs().forEach(Input::latch));
        running.systems().forEach(system -> attempt(system, () -> system.solve(this, dt)));
        running.systems().forEach(system -> attempt(system, system::commit));
        time = Double.NaN;
        running.schedule().wakeAll();
        update(dt);
        propagate();
    }

    /** Lets what messages have changed reach the modules that react to changes. */
    void propagate() {
        if (!updating) {
            update(0);
            reportFailures();
        }
    }

    Ambassador ambassador() {
        return ambassador;
    }

    /** Sets what modules see as the time while they are integrated. */
    void setIntegrationTime(double seconds) {
        time = seconds;
    }

    double now() {
        return Double.isNaN(time) ? ambassador.time() : time;
    }

    private void update(double dt) {
        updating = true;
        try {
            running.schedule().forEachAwake(module -> attempt(module, () -> module.updateIfDue(dt)));
        } finally {
            updating = false;
        }
    }

    void attempt(Object subject, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            failures.add(new IllegalStateException(subject + " failed at " + now() + " s: " + e, e));
        }
    }

    private void reportFailures() {
        if (!failures.isEmpty()) {
            RuntimeException first = failures.remove(0);
            failures.forEach(first::addSuppressed);
            failures.clear();
            throw first;
        }
    }
}
