package org.fomsmith.spacefom.internal.control;

import java.time.Duration;
import java.util.List;
import org.fomsmith.spacefom.control.Master;
import org.jspecify.annotations.Nullable;

/**
 * What one federate does in an execution.
 *
 * @param master null for any other federate
 * @param rootFrame the name of the root frame, if it publishes that
 * @param phases the labels of the federation's own phases of initialization, in order
 */
public record Roles(
        Duration step,
        @Nullable Master master,
        @Nullable String rootFrame,
        boolean isLate,
        List<String> phases,
        List<String> requiredObjects,
        Duration timeout) {
    public Roles {
        if (isLate && (master != null || rootFrame != null)) {
            throw new IllegalStateException(
                    "A late joiner can be neither the Master nor the publisher of the root frame");
        }
        if (step.isNegative() || step.isZero() || timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException(
                    "The step and the timeout must be positive, but are " + step + " and " + timeout);
        }
        if (rootFrame != null && rootFrame.isEmpty()) {
            throw new IllegalArgumentException("The root frame needs a name");
        }
        if (phases.stream().distinct().count() < phases.size()
                || phases.stream().anyMatch(Points.ALL::contains)) {
            throw new IllegalArgumentException("The phases " + phases
                    + " must differ from each other, and from the standard's points " + Points.ALL);
        }
        if (master != null) {
            checkStep(step, master.commonStep());
        }
    }

    static void checkStep(Duration step, Duration commonStep) {
        if (commonStep.toNanos() <= 0 || commonStep.toNanos() % step.toNanos() != 0) {
            throw new IllegalArgumentException("The step of " + step.toNanos() / 1e9
                    + " s does not divide the Master's common step of " + commonStep.toNanos() / 1e9 + " s");
        }
    }
}
