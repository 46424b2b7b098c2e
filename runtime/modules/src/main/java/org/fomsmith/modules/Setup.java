package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.modules.Mistakes.Origin;

/**
 * Changes to a simulation, which {@link Simulation#edit} checks and applies as a whole. A path such as {@code Robot|Arm:angle} names modules
 * within modules, and then a connector. Each method returns this set-up.
 */
public final class Setup {
    /** What has been asked for. It is done only when the edit is complete. */
    private final List<Consumer<Wiring>> steps;

    private final Catalog catalog;
    private final Mistakes mistakes;
    private final String scope;
    private final Origin origin;

    Setup(List<Consumer<Wiring>> steps, Catalog catalog, Mistakes mistakes, String scope, Origin origin) {
        this.steps = steps;
        this.catalog = catalog;
        this.mistakes = mistakes;
        this.scope = scope;
        this.origin = origin;
    }

    /** The same set-up as seen from within a module. A path that starts with a bar is still seen from the top. */
    public Setup in(String module) {
        return new Setup(steps, catalog, mistakes, Paths.resolve(scope, module), origin);
    }

    /** Adds a module, at the top or within one that exists. */
    public Setup add(String path, SimModule module) {
        String whole = Paths.resolve(scope, path);
        String parent = Paths.parentOf(whole);
        return then(wiring -> {
            if (wiring.placed(whole) != null) {
                mistakes.add(origin, "There is already a module \"" + whole + "\". Choose another name, or swap it.");
            } else if (whole.isBlank() || whole.endsWith("|") || whole.contains(":")) {
                mistakes.add(
                        origin, "\"" + whole + "\" is no path for a module. A name must not be blank or have a colon.");
            } else if (parent.isEmpty() || exists(wiring, parent)) {
                place(wiring, whole, module);
            }
        });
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
        return then(wiring -> {
            if (exists(wiring, whole)) {
                SimModule old = requireNonNull(wiring.placed(whole)).module();
                module.succeed(old);
                place(wiring, whole, module);
                wiring.on(whole, Wiring.Value.class).stream()
                        .filter(value -> wiring.connector(value.input()).isEmpty())
                        .forEach(wiring::withdraw);
            }
        });
    }

    /** As {@link #swap(String, SimModule)}, with a new module of a type. */
    public Setup swap(String path, String type) {
        return swap(path, create(type));
    }

    /** Removes a module, with those within it and their connections. */
    public Setup remove(String path) {
        String whole = Paths.resolve(scope, path);
        return then(wiring -> {
            if (exists(wiring, whole)) {
                wiring.remove(whole);
            }
        });
    }

    /** Gives an input a value, for while no connected output has one. Text is read as the input's type. */
    public Setup set(String input, Object value) {
        String whole = Paths.resolveConnector(scope, input);
        requireNonNull(value, "value");
        return then(wiring -> wiring.say(new Wiring.Value(whole, value, origin, wiring.nextRank())));
    }

    /** Makes an input share an output's value, in place of any that it was connected to. */
    public Setup connect(String output, String input) {
        return then(wiring -> wire(wiring, output, input, false));
    }

    /** As {@link #connect(String, String)}, checked by the compiler. Both modules must have been added. */
    public <T> Setup connect(Output<? extends T> output, Input<T> input) {
        return then(wiring -> wire(wiring, pathOf(wiring, output), pathOf(wiring, input), false));
    }

    /** Makes an input show what an output had before the step, which breaks a cycle. The input needs a value of its own to start from. */
    public Setup connectDelayed(String output, String input) {
        return then(wiring -> wire(wiring, output, input, true));
    }

    /** As {@link #connectDelayed(String, String)}, checked by the compiler. Both modules must have been added. */
    public <T> Setup connectDelayed(Output<? extends T> output, Input<T> input) {
        return then(wiring -> wire(wiring, pathOf(wiring, output), pathOf(wiring, input), true));
    }

    /** Leaves an input with its own value, or a target without receivers. */
    public Setup disconnect(String connector) {
        String whole = Paths.resolveConnector(scope, connector);
        return then(wiring -> {
            Wiring.Wire wire = wiring.wireTo(whole);
            List<? extends Wiring.Statement> connections = wire != null ? List.of(wire) : wiring.pointersOf(whole);
            connections.forEach(wiring::withdraw);
            if (connections.isEmpty()) {
                mistakes.add(
                        origin, whole + " is not connected." + Mistakes.suggestion(whole, wiring.connectedInputs()));
            }
        });
    }

    /** Points a target at modules, besides those that it has. */
    public Setup point(String target, String... modules) {
        String whole = Paths.resolveConnector(scope, target);
        List<String> paths = resolve(modules);
        return then(wiring ->
                paths.forEach(path -> wiring.say(new Wiring.Pointer(whole, path, origin, wiring.nextRank()))));
    }

    /**
     * Integrates modules by a method, and as one system: each sees the others' outputs as they change within a step. Those without state are
     * updated for each derivative, with a dt of zero, so they should only work out their outputs.
     */
    public Setup integrate(Integration method, String... modules) {
        requireNonNull(method, "method");
        List<String> paths = resolve(modules);
        return then(wiring -> {
            wiring.leaveJoints(Set.copyOf(paths));
            wiring.say(new Wiring.Joint(method, paths, origin, wiring.nextRank()));
        });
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
        return new Setup(steps, catalog, mistakes, scope, place);
    }

    Setup mistake(String text) {
        return then(wiring -> mistakes.add(origin, text));
    }

    private Setup then(Consumer<Wiring> step) {
        steps.add(step);
        return this;
    }

    private List<String> resolve(String... modules) {
        return Stream.of(modules).map(module -> Paths.resolve(scope, module)).toList();
    }

    private void wire(Wiring wiring, String output, String input, boolean delayed) {
        wiring.say(new Wiring.Wire(
                Paths.resolveConnector(scope, output),
                Paths.resolveConnector(scope, input),
                delayed,
                origin,
                wiring.nextRank()));
    }

    private void place(Wiring wiring, String path, SimModule module) {
        if (module.isAttached() || wiring.pathOf(module).isPresent()) {
            mistakes.add(origin, "The module for \"" + path + "\" has been added before. Make a new one.");
        } else {
            wiring.place(path, module, origin);
        }
    }

    private SimModule create(String type) {
        return catalog.create(type, this::mistake);
    }

    private boolean exists(Wiring wiring, String module) {
        if (wiring.placed(module) == null) {
            mistakes.add(origin, Checker.noModule(module, wiring));
        }
        return wiring.placed(module) != null;
    }

    private static String pathOf(Wiring wiring, Connector connector) {
        return "|" + wiring.pathOf(connector.module()).orElse(connector.module().toString()) + ":" + connector.name();
    }
}
