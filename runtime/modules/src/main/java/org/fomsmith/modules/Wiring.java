package org.fomsmith.modules;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.fomsmith.modules.Mistakes.Origin;

/** What a set-up says, by path. It is changed only as a copy, which takes effect once it has been checked. */
final class Wiring {
    record Placed(SimModule module, Origin origin) {}

    record Wire(String output, boolean delayed, Origin origin) {}

    record Value(Object value, Origin origin) {}

    record Pointer(String target, String module, Origin origin) {}

    record Joint(Integration method, List<String> modules, Origin origin) {}

    final Map<String, Placed> modules = new LinkedHashMap<>();

    /** By the path of the input. */
    final Map<String, Wire> wires = new LinkedHashMap<>();

    final Map<String, Value> values = new LinkedHashMap<>();
    final List<Pointer> pointers = new ArrayList<>();
    final List<Joint> joints = new ArrayList<>();

    private final IdentityHashMap<SimModule, String> paths = new IdentityHashMap<>();

    void place(String path, Placed placed) {
        Placed replaced = modules.put(path, placed);
        if (replaced != null) {
            paths.remove(replaced.module());
        }
        paths.put(placed.module(), path);
    }

    Wiring copy() {
        Wiring copy = new Wiring();
        copy.modules.putAll(modules);
        copy.paths.putAll(paths);
        copy.wires.putAll(wires);
        copy.values.putAll(values);
        copy.pointers.addAll(pointers);
        copy.joints.addAll(joints);
        return copy;
    }

    /** Takes out a module, those within it, and all that mentions them. */
    void remove(String module) {
        Predicate<String> goes = path -> Paths.isWithin(path, module);
        modules.keySet().removeIf(goes);
        paths.values().removeIf(goes);
        values.keySet().removeIf(goes);
        wires.entrySet()
                .removeIf(wire ->
                        goes.test(wire.getKey()) || goes.test(wire.getValue().output()));
        pointers.removeIf(pointer -> goes.test(pointer.target()) || goes.test(pointer.module()));
        leaveJoints(goes);
    }

    void leaveJoints(Predicate<String> leaves) {
        joints.replaceAll(joint -> new Joint(
                joint.method(), joint.modules().stream().filter(leaves.negate()).toList(), joint.origin()));
        joints.removeIf(joint -> joint.modules().isEmpty());
    }

    Optional<Connector> connector(String path) {
        return Optional.ofNullable(modules.get(Paths.moduleOf(path)))
                .map(placed -> placed.module().connectors.get(Paths.nameOf(path)));
    }

    Optional<String> pathOf(SimModule module) {
        return Optional.ofNullable(paths.get(module));
    }
}
