package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.modules.Mistakes.Origin;

/**
 * Changes to a simulation, which {@link Simulation#edit} checks and applies as a whole. A path such as {@code Robot|Arm:angle} names modules
 * within modules, and then a connector. Each method returns this set-up.
 */
public final class Setup {
    private final Wiring wiring;
    private final Catalog catalog;
    private final Mistakes mistakes;
    private final String scope;
    private final Origin origin;

    Setup(Wiring wiring, Catalog catalog, Mistakes mistakes, String scope, Origin origin) {
        this.wiring = wiring;
        this.catalog = catalog;
        this.mistakes = mistakes;
        this.scope = scope;
        this.origin = origin;
    }

    /** The same set-up as seen from within a module. A path that starts with a bar is still seen from the top. */
    public Setup in(String module) {
        return new Setup(wiring, catalog, mistakes, Paths.resolve(scope, module), origin);
    }

    /** Adds a module, at the top or within one that exists. */
    public Setup add(String path, SimModule module) {
        String whole = Paths.resolve(scope, path);
        String parent = Paths.parentOf(whole);
        if (wiring.modules.containsKey(whole)) {
            return mistake("There is already a module \"" + whole + "\". Choose another name, or swap it.");
        }
        if (whole.isBlank() || whole.endsWith("|") || whole.contains(":")) {
            return mistake("\"" + whole + "\" is no path for a module. A name must not be blank or have a colon.");
        }
        return parent.isEmpty() || exists(parent) ? place(whole, module) : this;
    }

    /** Adds a new module of a type that {@code ServiceLoader} finds, by the simple or the full name of its class. */
    public Setup add(String path, String type) {
        return add(path, create(type));
    }

    /**
     * Puts a module in the place of another. It takes over the modules within, the parameters that it has inputs for, and all connections,
     * for each of which it must have a connector of the same name.
     */
    public Setup swap(String path, SimModule module) {
        String whole = Paths.resolve(scope, path);
        if (exists(whole)) {
            SimModule old = requireNonNull(wiring.modules.get(whole)).module();
            module.predecessor = old.simulation != null ? old : old.predecessor;
            place(whole, module);
            wiring.values
                    .keySet()
                    .removeIf(input -> Paths.moduleOf(input).equals(whole)
                            && wiring.connector(input).isEmpty());
        }
        return this;
    }

    /** As {@link #swap(String, SimModule)}, with a new module of a type. */
    public Setup swap(String path, String type) {
        return swap(path, create(type));
    }

    /** Removes a module, with those within it and their connections. */
    public Setup remove(String path) {
        if (exists(Paths.resolve(scope, path))) {
            wiring.remove(Paths.resolve(scope, path));
        }
        return this;
    }

    /** Gives an input a value, for while no connected output has one. Text is read as the input's type. */
    public Setup set(String input, Object value) {
        wiring.values.put(
                Paths.resolveConnector(scope, input), new Wiring.Value(requireNonNull(value, "value"), origin));
        return this;
    }

    /** Makes an input share an output's value, in place of any that it was connected to. */
    public Setup connect(String output, String input) {
        return wire(output, input, false);
    }

    /** As {@link #connect(String, String)}, checked by the compiler. Both modules must have been added. */
    public <T> Setup connect(Output<? extends T> output, Input<T> input) {
        return wire(pathOf(output), pathOf(input), false);
    }

    /** Makes an input show what an output had before the step, which breaks a cycle. The input needs a value of its own to start from. */
    public Setup connectDelayed(String output, String input) {
        return wire(output, input, true);
    }

    /** As {@link #connectDelayed(String, String)}, checked by the compiler. Both modules must have been added. */
    public <T> Setup connectDelayed(Output<? extends T> output, Input<T> input) {
        return wire(pathOf(output), pathOf(input), true);
    }

    /** Leaves an input with its own value, or a target without receivers. */
    public Setup disconnect(String connector) {
        String whole = Paths.resolveConnector(scope, connector);
        boolean wasConnected = wiring.wires.remove(whole) != null
                || wiring.pointers.removeIf(pointer -> pointer.target().equals(whole));
        return wasConnected
                ? this
                : mistake(whole + " is not connected." + Mistakes.suggestion(whole, wiring.wires.keySet()));
    }

    /** Points a target at modules, besides those that it has. */
    public Setup point(String target, String... modules) {
        for (String module : modules) {
            wiring.pointers.add(
                    new Wiring.Pointer(Paths.resolveConnector(scope, target), Paths.resolve(scope, module), origin));
        }
        return this;
    }

    /**
     * Integrates modules by a method, and as one system: each sees the others' outputs as they change within a step. Those without state are
     * updated for each derivative, with a dt of zero, so they should only work out their outputs.
     */
    public Setup integrate(Integration method, String... modules) {
        List<String> paths =
                Stream.of(modules).map(module -> Paths.resolve(scope, module)).toList();
        wiring.leaveJoints(paths::contains);
        wiring.joints.add(new Wiring.Joint(requireNonNull(method, "method"), paths, origin));
        return this;
    }

    /** Makes the types of module in a jar known from now on. Their code runs with all the rights of this program. */
    public Setup addJar(Path jar) {
        catalog.addJar(jar, this::mistake);
        return this;
    }

    /** Does what a set-up file says. */
    public Setup load(Path file) {
        SetupFile.read(file, this);
        return this;
    }

    Setup at(Origin place) {
        return new Setup(wiring, catalog, mistakes, scope, place);
    }

    Setup mistake(String text) {
        mistakes.add(origin, text);
        return this;
    }

    private Setup wire(String output, String input, boolean delayed) {
        wiring.wires.put(
                Paths.resolveConnector(scope, input),
                new Wiring.Wire(Paths.resolveConnector(scope, output), delayed, origin));
        return this;
    }

    private Setup place(String path, SimModule module) {
        if (module.simulation != null || wiring.pathOf(module).isPresent()) {
            return mistake("The module for \"" + path + "\" has been added before. Make a new one.");
        }
        wiring.place(path, new Wiring.Placed(module, origin));
        return this;
    }

    private SimModule create(String type) {
        return catalog.create(type, this::mistake);
    }

    private boolean exists(String module) {
        if (!wiring.modules.containsKey(module)) {
            mistake(Planner.noModule(module, wiring));
        }
        return wiring.modules.containsKey(module);
    }

    private String pathOf(Connector connector) {
        return "|" + wiring.pathOf(connector.module).orElse(connector.module.toString()) + ":" + connector.name;
    }
}
