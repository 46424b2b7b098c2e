package org.fomsmith.modules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.ode.ODEState;
import org.hipparchus.ode.OrdinaryDifferentialEquation;

/** Modules that are integrated as one system: some with state, and some that are worked out anew from it for each derivative. */
final class Equations {
    private final Integration method;
    private final List<SimModule> members = new ArrayList<>();
    private List<IntegratedModule> stateful = List.of();
    private List<SimModule> derived = List.of();
    private double[] result = {};

    Equations(Integration method) {
        this.method = method;
    }

    /** Members are added in the order of their updates. */
    void add(SimModule member) {
        members.add(member);
    }

    /** Works out the state after a step, and leaves the outputs as they were, for other systems to read. A member that cannot run is left out. */
    void solve(Simulation simulation, double dt) {
        List<SimModule> ready = members.stream().filter(SimModule::isReady).toList();
        stateful = ready.stream()
                .filter(IntegratedModule.class::isInstance)
                .map(IntegratedModule.class::cast)
                .toList();
        derived = ready.stream()
                .filter(member -> !(member instanceof IntegratedModule))
                .toList();
        double from = simulation.now();
        double[] before = stateful.stream()
                .flatMapToDouble(module -> Arrays.stream(module.state()))
                .toArray();
        result = before;
        if (before.length == 0) {
            return;
        }
        OrdinaryDifferentialEquation system = new OrdinaryDifferentialEquation() {
            @Override
            public int getDimension() {
                return before.length;
            }

            @Override
            public double[] computeDerivatives(double elapsed, double[] state) {
                simulation.setIntegrationTime(from + elapsed);
                return derivatives(from + elapsed, state);
            }
        };
        try {
            // Time counts from the start of the step, so that a short one is not lost in rounding late in a run.
            result = method.integratorFor(dt)
                    .integrate(system, new ODEState(0, before), dt)
                    .getPrimaryState();
        } finally {
            simulation.setIntegrationTime(from);
            evaluate(split(before));
        }
    }

    void commit() {
        List<double[]> states = split(result);
        for (int i = 0; i < states.size(); i++) {
            stateful.get(i).enter(states.get(i));
        }
    }

    private double[] derivatives(double time, double[] whole) {
        List<double[]> states = split(whole);
        evaluate(states);
        double[] rates = new double[whole.length];
        for (int i = 0, at = 0; i < states.size(); at += states.get(i++).length) {
            double[] own = stateful.get(i).derivatives(time, states.get(i));
            if (own.length != states.get(i).length) {
                throw new IllegalStateException(stateful.get(i) + " gave " + own.length + " derivatives for "
                        + states.get(i).length + " numbers");
            }
            System.arraycopy(own, 0, rates, at, own.length);
        }
        return rates;
    }

    /** A module on its own has nobody who would look at its outputs meanwhile. */
    private void evaluate(List<double[]> states) {
        if (stateful.size() + derived.size() > 1) {
            for (int i = 0; i < states.size(); i++) {
                stateful.get(i).show(states.get(i));
            }
            derived.forEach(module -> module.update(0));
        }
    }

    private List<double[]> split(double[] whole) {
        List<double[]> states = new ArrayList<>();
        int at = 0;
        for (IntegratedModule module : stateful) {
            states.add(Arrays.copyOfRange(whole, at, at + module.state().length));
            at += module.state().length;
        }
        return states;
    }

    @Override
    public String toString() {
        return "The integration of " + stateful;
    }
}
