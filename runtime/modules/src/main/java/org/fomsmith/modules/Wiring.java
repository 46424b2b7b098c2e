package org.fomsmith.modules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.modules.Mistakes.Origin;
import org.jspecify.annotations.Nullable;

/** What a set-up says, by path. An edit changes it in place, and is then either kept or undone, so that it costs only what it touches. */
final class Wiring {
    /** A rank tells the order in which things were said. */
    record Placed(SimModule module, Origin origin, long rank) {}

    /** Something that is said of modules. It goes when one of them does. */
    sealed interface Statement {
        long rank();

        List<String> modules();
    }

    record Value(String input, Object value, Origin origin, long rank) implements Statement {
        @Override
        public List<String> modules() {
            return List.of(Paths.moduleOf(input));
        }
    }

    record Wire(String output, String input, boolean delayed, Origin origin, long rank) implements Statement {
        @Override
        public List<String> modules() {
            return List.of(Paths.moduleOf(output), Paths.moduleOf(input));
        }
    }

    record Pointer(String target, String module, Origin origin, long rank) implements Statement {
        @Override
        public List<String> modules() {
            return List.of(Paths.moduleOf(target), module);
        }
    }

    record Joint(Integration method, List<String> modules, Origin origin, long rank) implements Statement {}

    private final Map<String, Placed> modules = new HashMap<>();
    private final IdentityHashMap<SimModule, String> paths = new IdentityHashMap<>();

    /** The modules that are directly within each. */
    private final Map<String, Set<String>> children = new HashMap<>();

    /** These two are by the path of the input. */
    private final Map<String, Value> values = new HashMap<>();

    private final Map<String, Wire> wires = new HashMap<>();

    /** The statements on each module, by rank. */
    private final Map<String, Map<Long, Statement>> mentions = new HashMap<>();

    private Edit edit = new Edit();
    private long ranks;

    /** What the present edit has done. */
    private static final class Edit {
        private final Deque<Runnable> undoing = new ArrayDeque<>();
        private final Map<Long, Statement> said = new HashMap<>();

        /** The modules that are new, or have lost a wire. */
        private final Set<String> touched = new HashSet<>();
    }

    long nextRank() {
        return ranks++;
    }

    @Nullable
    Placed placed(String path) {
        return modules.get(path);
    }

    /** In the order in which they were added. */
    List<String> modules() {
        return inOrder(modules.keySet());
    }

    /** Those of some modules that exist, in the order in which they were added. */
    List<String> inOrder(Collection<String> some) {
        return some.stream()
                .flatMap(path -> Stream.ofNullable(modules.get(path)).map(placed -> Map.entry(placed.rank(), path)))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    @Nullable
    Value valueOf(String input) {
        return values.get(input);
    }

    @Nullable
    Wire wireTo(String input) {
        return wires.get(input);
    }

    Set<String> connectedInputs() {
        return new TreeSet<>(wires.keySet());
    }

    /** The statements of one kind on a module, in the order in which they were made. */
    <S extends Statement> List<S> on(String module, Class<S> kind) {
        return ofKind(mentions.getOrDefault(module, Map.of()).values(), kind);
    }

    List<Pointer> pointersOf(String target) {
        return on(Paths.moduleOf(target), Pointer.class).stream()
                .filter(pointer -> pointer.target().equals(target))
                .toList();
    }

    /** The statements of one kind that the present edit has made, or whose module it has swapped. */
    <S extends Statement> List<S> edited(Class<S> kind) {
        return ofKind(edit.said.values(), kind);
    }

    List<String> editedModules() {
        return inOrder(edit.touched);
    }

    private static <S extends Statement> List<S> ofKind(Collection<Statement> statements, Class<S> kind) {
        List<S> found = new ArrayList<>();
        for (Statement statement : statements) {
            if (kind.isInstance(statement)) {
                found.add(kind.cast(statement));
            }
        }
        found.sort(Comparator.comparingLong(Statement::rank));
        return found;
    }

    Optional<Connector> connector(String path) {
        return Optional.ofNullable(modules.get(Paths.moduleOf(path)))
                .map(placed -> placed.module().connectors().get(Paths.nameOf(path)));
    }

    Optional<String> pathOf(SimModule module) {
        return Optional.ofNullable(paths.get(module));
    }

    /** Whether a wire makes its input's module wait for its output's. An integrated output is there before any update. */
    boolean orders(Wire wire) {
        return !wire.delayed()
                && connector(wire.input()).orElse(null) instanceof Input<?>
                && connector(wire.output()).orElse(null) instanceof Output<?> output
                && !(output.module() instanceof IntegratedModule);
    }

    /** A module that takes another's place takes its rank too. */
    void place(String path, SimModule module, Origin origin) {
        Placed old = modules.get(path);
        change(path, new Placed(module, origin, old == null ? nextRank() : old.rank()));
        edit.touched.add(path);
        edit.said.putAll(mentions.getOrDefault(path, Map.of()));
    }

    /** Takes out a module, those within it, and all that mentions them. */
    void remove(String module) {
        List.copyOf(children.getOrDefault(module, Set.of())).forEach(this::remove);
        leaveJoints(Set.of(module));
        on(module, Statement.class).forEach(this::withdraw);
        change(module, null);
    }

    void leaveJoints(Set<String> leaving) {
        for (String module : leaving) {
            for (Joint joint : on(module, Joint.class)) {
                withdraw(joint);
                List<String> rest = joint.modules().stream()
                        .filter(each -> !leaving.contains(each))
                        .toList();
                if (!rest.isEmpty()) {
                    say(new Joint(joint.method(), rest, joint.origin(), joint.rank()));
                }
            }
        }
    }

    /** A value or a wire takes the place of the one that its input had. */
    void say(Statement statement) {
        Statement replaced = statement instanceof Value value
                ? values.get(value.input())
                : statement instanceof Wire wire ? wires.get(wire.input()) : null;
        if (replaced != null) {
            withdraw(replaced);
        }
        file(statement);
        edit.said.put(statement.rank(), statement);
        edit.undoing.push(() -> unfile(statement));
    }

    void withdraw(Statement statement) {
        unfile(statement);
        edit.said.remove(statement.rank());
        edit.undoing.push(() -> file(statement));
        if (statement instanceof Wire wire) {
            edit.touched.add(Paths.moduleOf(wire.input()));
        }
    }

    void keepEdit() {
        edit = new Edit();
    }

    /** Does nothing if the edit has been kept. */
    void undoEdit() {
        edit.undoing.forEach(Runnable::run);
        edit = new Edit();
    }

    private void change(String path, @Nullable Placed placed) {
        Placed old = put(path, placed);
        edit.undoing.push(() -> put(path, old));
    }

    private @Nullable Placed put(String path, @Nullable Placed placed) {
        Placed old = placed == null ? modules.remove(path) : modules.put(path, placed);
        if (old != null) {
            paths.remove(old.module());
        }
        String parent = Paths.parentOf(path);
        if (placed == null) {
            children.computeIfPresent(parent, (key, within) -> within.remove(path) && within.isEmpty() ? null : within);
        } else {
            paths.put(placed.module(), path);
            children.computeIfAbsent(parent, first -> new HashSet<>()).add(path);
        }
        return old;
    }

    private void file(Statement statement) {
        if (statement instanceof Value value) {
            values.put(value.input(), value);
        } else if (statement instanceof Wire wire) {
            wires.put(wire.input(), wire);
        }
        statement
                .modules()
                .forEach(module -> mentions.computeIfAbsent(module, first -> new HashMap<>())
                        .put(statement.rank(), statement));
    }

    private void unfile(Statement statement) {
        if (statement instanceof Value value) {
            values.remove(value.input());
        } else if (statement instanceof Wire wire) {
            wires.remove(wire.input());
        }
        statement
                .modules()
                .forEach(module -> mentions.computeIfPresent(module, (key, byRank) -> {
                    byRank.remove(statement.rank());
                    return byRank.isEmpty() ? null : byRank;
                }));
    }
}
