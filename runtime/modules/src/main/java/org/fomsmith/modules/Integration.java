package org.fomsmith.modules;

import java.time.Duration;
import java.util.function.DoubleFunction;
import org.hipparchus.ode.ODEIntegrator;
import org.hipparchus.ode.nonstiff.ClassicalRungeKuttaIntegrator;
import org.hipparchus.ode.nonstiff.DormandPrince853Integrator;

/** A method of integration. It always lands exactly on the end of the Ambassador's step. */
public final class Integration {
    /** One step of the classical Runge-Kutta method for each of the Ambassador's. */
    static final Integration DEFAULT = new Integration(ClassicalRungeKuttaIntegrator::new);

    private static final double SMALLEST_SHARE = 1e-12;

    /** From the length of the Ambassador's step. */
    final DoubleFunction<ODEIntegrator> integrator;

    private Integration(DoubleFunction<ODEIntegrator> integrator) {
        this.integrator = integrator;
    }

    /** The classical Runge-Kutta method of order 4, with steps that are no longer than the one given. */
    public static Integration fixedStep(Duration step) {
        return fixedStep(step.toSeconds() + step.toNanosPart() / 1e9);
    }

    static Integration fixedStep(double seconds) {
        checkPositive(seconds, "step");
        return new Integration(
                dt -> new ClassicalRungeKuttaIntegrator(dt / Math.ceil(dt / seconds - 1e-9 * dt / seconds)));
    }

    /** The Dormand-Prince method of order 8, with steps that keep both the absolute and the relative error within a tolerance. */
    public static Integration adaptive(double tolerance) {
        checkPositive(tolerance, "tolerance");
        return new Integration(dt -> new DormandPrince853Integrator(dt * SMALLEST_SHARE, dt, tolerance, tolerance));
    }

    private static void checkPositive(double value, String what) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("The " + what + " must be positive, but is " + value);
        }
    }
}
