package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.modules.Mistakes.Origin;
import org.jspecify.annotations.Nullable;

/** Checks a wiring, and turns it into a plan. It changes no module. */
final class Planner {
    private final Wiring wiring;
    private final Mistakes mistakes;
    private final Order order;
    private final Map<Input<?>, Output<?>> sources = new HashMap<>();
    private final Map<Input<?>, Object> parameters = new HashMap<>();
    private final Map<Target<?, ?>, Set<SimModule>> receivers = new HashMap<>();

    private Planner(Wiring wiring, Mistakes mistakes) {
        this.wiring = wiring;
        this.mistakes = mistakes;
        this.order = new Order(wiring.modules.keySet());
    }

    /** Throws all mistakes together, those from before too. */
    static Plan plan(Wiring wiring, Mistakes mistakes) {
        return new Planner(wiring, mistakes).plan();
    }

    private Plan plan() {
        wiring.values.forEach(this::checkValue);
        wiring.wires.forEach(this::checkWire);
        wiring.pointers.forEach(this::checkPointer);
        wiring.joints.forEach(joint -> joint.modules().forEach(path -> module(path, joint.origin())));
        List<Runnable> bindings = new ArrayList<>();
        wiring.modules.forEach((path, placed) -> placed.module()
                .connectors
                .values()
                .forEach(connector -> binding(path + ":" + connector.name, connector, placed.origin())
                        .ifPresent(bindings::add)));
        Map<String, SimModule> ordered = new LinkedHashMap<>();
        order.sorted(mistakes)
                .forEach(path -> ordered.put(
                        path, requireNonNull(wiring.modules.get(path)).module()));
        mistakes.throwIfAny();
        return new Plan(ordered, bindings, systems(ordered));
    }

    private void checkValue(String path, Wiring.Value value) {
        if (connector(path, Input.class, value.origin()) instanceof Input<?> input) {
            try {
                parameters.put(input, Literals.convert(value.value(), input.type));
            } catch (IllegalArgumentException e) {
                mistakes.add(value.origin(), path + " " + e.getMessage());
            }
        }
    }

    private void checkWire(String path, Wiring.Wire wire) {
        Connector from = connector(wire.output(), Output.class, wire.origin());
        Connector to = connector(path, Input.class, wire.origin());
        if (!(from instanceof Output<?> output && to instanceof Input<?> input)) {
            return;
        }
        sources.put(input, output);
        if (!input.type.isAssignableFrom(output.type)) {
            mistakes.add(
                    wire.origin(),
                    wire.output() + " gives a " + output.type.getSimpleName() + ", but " + path + " takes a "
                            + input.type.getSimpleName() + ".");
        }
        if (wire.delayed() && lacksValue(path, input)) {
            mistakes.add(wire.origin(), path + " is delayed, so it needs a value for the first step. Set one.");
        }
        if (!wire.delayed() && !(output.module instanceof IntegratedModule)) {
            order.add(wire.output(), path, wire.origin());
        }
    }

    private void checkPointer(Wiring.Pointer pointer) {
        SimModule receiver = module(pointer.module(), pointer.origin());
        if (connector(pointer.target(), Target.class, pointer.origin()) instanceof Target<?, ?> target
                && receiver != null) {
            receivers.computeIfAbsent(target, unused -> new LinkedHashSet<>()).add(receiver);
            if (!receiver.handles(target)) {
                mistakes.add(
                        pointer.origin(),
                        pointer.target() + " sends a " + target.type.getSimpleName()
                                + (target.replyType == Void.class
                                        ? ""
                                        : " for a reply of " + target.replyType.getSimpleName())
                                + ", which \"" + pointer.module() + "\" does not handle.");
            }
        }
    }

    private Optional<Runnable> binding(String path, Connector connector, Origin origin) {
        if (connector instanceof Input<?> input) {
            Wiring.Wire wire = wiring.wires.get(path);
            if (wire == null && lacksValue(path, input)) {
                mistakes.add(origin, path + " has no value. Connect it, or set it.");
            }
            return Optional.of(
                    () -> input.bind(sources.get(input), wire != null && wire.delayed(), parameters.get(input)));
        }
        if (connector instanceof Target<?, ?> target) {
            return Optional.of(() -> target.receivers = List.copyOf(receivers.getOrDefault(target, Set.of())));
        }
        return Optional.empty();
    }

    private boolean lacksValue(String path, Input<?> input) {
        return input.required && input.fallback == null && !wiring.values.containsKey(path);
    }

    private List<Equations> systems(Map<String, SimModule> ordered) {
        Map<String, Wiring.Joint> jointOf = new HashMap<>();
        wiring.joints.forEach(joint -> joint.modules().forEach(path -> jointOf.put(path, joint)));
        Map<Wiring.Joint, List<SimModule>> members = new LinkedHashMap<>();
        ordered.forEach((path, module) -> {
            if (jointOf.containsKey(path) || module instanceof IntegratedModule) {
                Wiring.Joint joint =
                        jointOf.getOrDefault(path, new Wiring.Joint(Integration.DEFAULT, List.of(path), Origin.CODE));
                members.computeIfAbsent(joint, unused -> new ArrayList<>()).add(module);
            }
        });
        return members.entrySet().stream()
                .map(each -> new Equations(each.getKey().method(), each.getValue()))
                .toList();
    }

    /** Null once the mistake has been reported. */
    private @Nullable SimModule module(String path, Origin origin) {
        Wiring.Placed placed = wiring.modules.get(path);
        if (placed == null) {
            mistakes.add(origin, noModule(path, wiring));
        }
        return placed == null || placed.module() instanceof Catalog.Missing ? null : placed.module();
    }

    private @Nullable Connector connector(String path, Class<?> kind, Origin origin) {
        SimModule module = module(Paths.moduleOf(path), origin);
        Connector found = wiring.connector(path).filter(kind::isInstance).orElse(null);
        if (module != null && found == null) {
            List<String> candidates = module.connectors.values().stream()
                    .filter(kind::isInstance)
                    .map(each -> Paths.moduleOf(path) + ":" + each.name)
                    .toList();
            mistakes.add(
                    origin,
                    "There is no " + kind.getSimpleName().toLowerCase(Locale.ROOT) + " " + path + "."
                            + Mistakes.suggestion(path, candidates));
        }
        return found;
    }

    static String noModule(String path, Wiring wiring) {
        return path.isEmpty()
                ? "A connector is named as Module:connector."
                : "There is no module \"" + path + "\"." + Mistakes.suggestion(path, wiring.modules.keySet());
    }
}
