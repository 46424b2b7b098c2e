package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a wiring that has been checked into a plan. It changes no module. */
final class Planner {
    private final Wiring wiring;
    private final Map<String, SimModule> ordered = new LinkedHashMap<>();
    private final Schedule schedule;
    private final List<Runnable> bindings = new ArrayList<>();

    /** The places in the schedule of the modules that read each output without delay. */
    private final Map<Output<?>, List<Integer>> readers = new HashMap<>();

    /** By the rank of the joint, or of a module that is alone. */
    private final Map<Long, Equations> systems = new LinkedHashMap<>();

    private Planner(Wiring wiring) {
        this.wiring = wiring;
        new Order(wiring, wiring.modules())
                .sorted(new Mistakes())
                .forEach(path ->
                        ordered.put(path, requireNonNull(wiring.placed(path)).module()));
        this.schedule = new Schedule(List.copyOf(ordered.values()));
    }

    static Plan plan(Wiring wiring) {
        return new Planner(wiring).plan();
    }

    private Plan plan() {
        int place = 0;
        for (Map.Entry<String, SimModule> module : ordered.entrySet()) {
            bind(module.getKey(), module.getValue(), place++);
            join(module.getKey(), module.getValue());
        }
        return new Plan(ordered, schedule, bindings, List.copyOf(systems.values()));
    }

    private void bind(String path, SimModule module, int place) {
        for (Connector connector : module.connectors().values()) {
            if (connector instanceof Input<?> input) {
                bindInput(path + ":" + input.name(), input, place);
            } else if (connector instanceof Output<?> output) {
                List<Integer> places = readersOf(output);
                bindings.add(() -> output.onSet(() -> schedule.wake(places)));
            } else if (connector instanceof Target<?, ?> target) {
                List<SimModule> receivers = receiversOf(path + ":" + target.name());
                bindings.add(() -> target.pointAt(receivers));
            }
        }
    }

    private void bindInput(String path, Input<?> input, int place) {
        Wiring.Wire wire = wiring.wireTo(path);
        Wiring.Value value = wiring.valueOf(path);
        Output<?> source = wire == null
                ? null
                : (Output<?>) wiring.connector(wire.output()).orElseThrow();
        boolean delayed = wire != null && wire.delayed();
        Object parameter = value == null ? null : Literals.convert(value.value(), input.type());
        if (source != null && !delayed) {
            readersOf(source).add(place);
        }
        bindings.add(() -> input.bind(source, delayed, parameter));
    }

    private List<Integer> readersOf(Output<?> output) {
        return readers.computeIfAbsent(output, first -> new ArrayList<>());
    }

    private List<SimModule> receiversOf(String target) {
        return wiring.pointersOf(target).stream()
                .map(pointer -> requireNonNull(ordered.get(pointer.module())))
                .distinct()
                .toList();
    }

    /** A module with state that is in no joint is a system of its own. */
    private void join(String path, SimModule module) {
        List<Wiring.Joint> joints = wiring.on(path, Wiring.Joint.class);
        if (!joints.isEmpty()) {
            Wiring.Joint joint = joints.get(0);
            systems.computeIfAbsent(joint.rank(), first -> new Equations(joint.method()))
                    .add(module);
        } else if (module instanceof IntegratedModule) {
            systems.computeIfAbsent(
                            requireNonNull(wiring.placed(path)).rank(), alone -> new Equations(Integration.DEFAULT))
                    .add(module);
        }
    }
}
