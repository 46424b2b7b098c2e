package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fomsmith.modules.Mistakes.Origin;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes that an edit has brought into a wiring that had none. It changes no module. */
final class Checker {
    private final Wiring wiring;
    private final Mistakes mistakes;

    Checker(Wiring wiring, Mistakes mistakes) {
        this.wiring = wiring;
        this.mistakes = mistakes;
    }

    /** Throws all mistakes together, those from before too. */
    void check() {
        List<Wiring.Wire> wires = wiring.edited(Wiring.Wire.class);
        wiring.edited(Wiring.Value.class).forEach(this::checkValue);
        wires.forEach(this::checkWire);
        wiring.edited(Wiring.Pointer.class).forEach(this::checkPointer);
        wiring.edited(Wiring.Joint.class)
                .forEach(joint -> joint.modules().forEach(path -> module(path, joint.origin())));
        wiring.editedModules().forEach(this::checkInputs);
        new Order(wiring, downstreamOf(wires)).sorted(mistakes);
        mistakes.throwIfAny();
    }

    private void checkValue(Wiring.Value value) {
        if (connector(value.input(), Input.class, value.origin()) instanceof Input<?> input) {
            try {
                Literals.convert(value.value(), input.type());
            } catch (IllegalArgumentException e) {
                mistakes.add(value.origin(), value.input() + " " + e.getMessage());
            }
        }
    }

    private void checkWire(Wiring.Wire wire) {
        Connector from = connector(wire.output(), Output.class, wire.origin());
        Connector to = connector(wire.input(), Input.class, wire.origin());
        if (!(from instanceof Output<?> output && to instanceof Input<?> input)) {
            return;
        }
        if (!input.type().isAssignableFrom(output.type())) {
            mistakes.add(
                    wire.origin(),
                    wire.output() + " gives a " + output.type().getSimpleName() + ", but " + wire.input() + " takes a "
                            + input.type().getSimpleName() + ".");
        }
        if (wire.delayed() && lacksValue(wire.input(), input)) {
            mistakes.add(wire.origin(), wire.input() + " is delayed, so it needs a value for the first step. Set one.");
        }
    }

    private void checkPointer(Wiring.Pointer pointer) {
        SimModule receiver = module(pointer.module(), pointer.origin());
        if (connector(pointer.target(), Target.class, pointer.origin()) instanceof Target<?, ?> target
                && receiver != null
                && !receiver.handles(target)) {
            mistakes.add(
                    pointer.origin(),
                    pointer.target() + " sends a " + target.type().getSimpleName()
                            + (target.replyType() == Void.class
                                    ? ""
                                    : " for a reply of " + target.replyType().getSimpleName())
                            + ", which \"" + pointer.module() + "\" does not handle.");
        }
    }

    private void checkInputs(String module) {
        Wiring.Placed placed = requireNonNull(wiring.placed(module));
        for (Input<?> input : placed.module().inputs()) {
            String path = module + ":" + input.name();
            if (lacksValue(path, input) && wiring.wireTo(path) == null) {
                mistakes.add(placed.origin(), path + " has no value. Connect it, or set it.");
            }
        }
    }

    private boolean lacksValue(String path, Input<?> input) {
        return input.needsSetUp() && wiring.valueOf(path) == null;
    }

    /** The modules that wait for some wires, directly or not. A new cycle can only be among those. */
    private List<String> downstreamOf(List<Wiring.Wire> wires) {
        Set<String> reached = new HashSet<>();
        Deque<Wiring.Wire> open = new ArrayDeque<>(wires);
        for (Wiring.Wire wire = open.poll(); wire != null; wire = open.poll()) {
            String module = Paths.moduleOf(wire.input());
            if (wiring.orders(wire) && reached.add(module)) {
                open.addAll(wiring.on(module, Wiring.Wire.class));
            }
        }
        return wiring.inOrder(reached);
    }

    /** Null once the mistake has been reported. */
    private @Nullable SimModule module(String path, Origin origin) {
        Wiring.Placed placed = wiring.placed(path);
        if (placed == null) {
            mistakes.add(origin, noModule(path, wiring));
        }
        return placed == null || placed.module() instanceof Catalog.Missing ? null : placed.module();
    }

    private @Nullable Connector connector(String path, Class<?> kind, Origin origin) {
        SimModule module = module(Paths.moduleOf(path), origin);
        Connector found = wiring.connector(path).filter(kind::isInstance).orElse(null);
        if (module != null && found == null) {
            List<String> candidates = module.connectors().values().stream()
                    .filter(kind::isInstance)
                    .map(each -> Paths.moduleOf(path) + ":" + each.name())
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
                : "There is no module \"" + path + "\"." + Mistakes.suggestion(path, wiring.modules());
    }
}
