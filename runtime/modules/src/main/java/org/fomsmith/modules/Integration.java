package org.fomsmith.modules;

import java.time.Duration;
import java.util.function.DoubleFunction;
import org.hipparchus.ode.ODEIntegrator;
import org.hipparchus.ode.nonstiff.ClassicalRungeKuttaIntegrator;
import org.hipparchus.ode.nonstiff.DormandPrince853Integrator;
import org.jspecify.annotations.Nullable;

/** A method of integration. It always lands exactly on the end of the Ambassador's step. */
public final class Integration {
    /** One step of the classical Runge-Kutta method for each of the Ambassador's. */
    static final Integration DEFAULT = new Integration("default", ClassicalRungeKuttaIntegrator::new);

    private static final double SMALLEST_SHARE = 1e-12;

    /** The call that has made it, which also tells it from any other. */
    private final String name;

    private final DoubleFunction<ODEIntegrator> integrator;

    private Integration(String name, DoubleFunction<ODEIntegrator> integrator) {
        this.name = name;
        this.integrator = integrator;
    }

    /** The classical Runge-Kutta method of order 4, with steps that are no longer than the one given. */
    public static Integration fixedStep(Duration step) {
        return fixedStep(step.toSeconds() + step.toNanosPart() / 1e9);
    }

    static Integration fixedStep(double seconds) {
        checkPositive(seconds, "step");
        return new Integration(
                "fixedStep(" + seconds + " s)",
                dt -> new ClassicalRungeKuttaIntegrator(dt / Math.ceil(dt / seconds - 1e-9 * dt / seconds)));
    }

    /** The Dormand-Prince method of order 8, with steps that keep both the absolute and the relative error within a tolerance. */
    public static Integration adaptive(double tolerance) {
        checkPositive(tolerance, "tolerance");
        return new Integration(
                "adaptive(" + tolerance + ")",
                dt -> new DormandPrince853Integrator(dt * SMALLEST_SHARE, dt, tolerance, tolerance));
    }

    ODEIntegrator integratorFor(double dt) {
        return integrator.apply(dt);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Integration that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    private static void checkPositive(double value, String what) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("The " + what + " must be positive, but is " + value);
        }
    }
}
