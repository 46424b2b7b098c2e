package org.fomsmith.modules;

import org.jspecify.annotations.Nullable;

/**
 * A module whose state is integrated over each step, before the other modules update. Its outputs depend on that state alone, so a loop
 * through it is no cycle. Meanwhile its inputs keep their values from before the step, unless {@link Setup#integrate} joins it with their
 * modules.
 */
public abstract class IntegratedModule extends SimModule {
    /** Empty until it has started. */
    private double[] state = {};

    /** A module without connectors yet. */
    protected IntegratedModule() {}

    /** The state at the start. One that is swapped in for a module with as many numbers takes over its state instead. */
    protected abstract double[] initialState();

    /** The rate of change of each number in a state. It is asked for many times in a step, and must change nothing. */
    protected abstract double[] derivatives(double time, double[] state);

    /** Sets the outputs from a state, which it must not keep. */
    protected abstract void show(double[] state);

    @Override
    protected final void update(double dt) {}

    double[] state() {
        return state;
    }

    /** Makes a state the present one, and sets the outputs from it. */
    void enter(double[] next) {
        state = next;
        show(next.clone());
    }

    @Override
    void begin(@Nullable SimModule replaced) {
        double[] initial = initialState();
        enter(
                replaced instanceof IntegratedModule old && old.state.length == initial.length
                        ? old.state
                        : initial.clone());
    }
}
