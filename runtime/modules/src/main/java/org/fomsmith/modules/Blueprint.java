package org.fomsmith.modules;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A simulation's wiring and its plan, for any thread. No user's edit runs under its lock, so a tick never waits for one. */
final class Blueprint {
    private final Wiring wiring = new Wiring();

    /** Null after an edit. Many edits between two ticks need only one plan. */
    private @Nullable Plan plan = Plan.EMPTY;

    /** Takes the steps of one edit. It is undone if they have mistakes, or if the last action throws. */
    synchronized void apply(List<Consumer<Wiring>> steps, Mistakes mistakes, Runnable whenChecked) {
        try {
            steps.forEach(step -> step.accept(wiring));
            new Checker(wiring, mistakes).check();
            whenChecked.run();
            wiring.keepEdit();
            plan = null;
        } finally {
            wiring.undoEdit();
        }
    }

    synchronized Plan plan() {
        if (plan == null) {
            plan = Planner.plan(wiring);
        }
        return plan;
    }

    synchronized boolean contains(String module) {
        return wiring.placed(module) != null;
    }

    synchronized Optional<Connector> connector(String path) {
        return wiring.connector(path);
    }
}
