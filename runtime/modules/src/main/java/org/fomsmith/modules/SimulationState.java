package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.Doubles;
import org.jspecify.annotations.Nullable;

/** A simulation's part of a save: the integrated state and the own state of each module, by its path. */
final class SimulationState {
    private static final int VERSION = 1;

    private record Saved(Doubles integrated, Bytes own) {}

    private SimulationState() {}

    static void write(DataOutput out, Map<String, SimModule> modules) throws IOException {
        for (SimModule module : modules.values()) {
            if (!module.isStopped()
                    && module.hasWaitingTasks()
                    && module.keptState().isEmpty()) {
                throw new IOException(
                        module
                                + " waits to do something at a later time, and keeps no state from which to schedule that again");
            }
        }
        List<String> paths = modules.keySet().stream()
                .filter(path -> hasState(requireNonNull(modules.get(path))))
                .toList();
        out.writeInt(VERSION);
        out.writeInt(paths.size());
        for (String path : paths) {
            out.writeUTF(path);
            write(out, requireNonNull(modules.get(path)));
        }
    }

    private static boolean hasState(SimModule module) {
        return !module.isStopped()
                && (module instanceof IntegratedModule || module.keptState().isPresent());
    }

    private static void write(DataOutput out, SimModule module) throws IOException {
        double[] numbers = module instanceof IntegratedModule integrated ? integrated.state() : new double[0];
        out.writeInt(numbers.length);
        for (double number : numbers) {
            out.writeDouble(number);
        }
        ByteArrayOutputStream own = new ByteArrayOutputStream();
        if (module.keptState().isPresent()) {
            module.keptState().get().writer().write(new DataOutputStream(own));
        }
        out.writeInt(own.size());
        out.write(own.toByteArray());
    }

    /** A module that fails, or that only one side has, costs only itself. */
    static void read(DataInput in, Simulation simulation, Map<String, SimModule> modules) throws IOException {
        Map<String, Saved> saved = readAll(in);
        modules.forEach(
                (path, module) -> module.beginRestore(module.keptState().isPresent() && saved.containsKey(path)));
        modules.forEach((path, module) -> simulation.attempt(module, () -> restoreIntegrated(module, saved.get(path))));
        modules.forEach((path, module) -> simulation.attempt(module, () -> restoreOwn(module, saved.remove(path))));
        saved.keySet()
                .forEach(path -> simulation.attempt(path, () -> {
                    throw new IllegalStateException("it is in the save, but not in the simulation");
                }));
    }

    private static Map<String, Saved> readAll(DataInput in) throws IOException {
        int version = in.readInt();
        if (version != VERSION) {
            throw new IOException(
                    "The simulation's state has the format " + version + ", and this release reads " + VERSION);
        }
        Map<String, Saved> saved = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            String path = in.readUTF();
            double[] numbers = new double[in.readInt()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = in.readDouble();
            }
            byte[] own = new byte[in.readInt()];
            in.readFully(own);
            saved.put(path, new Saved(Doubles.generate(numbers.length, i -> numbers[i]), Bytes.copyOf(own)));
        }
        return saved;
    }

    private static void restoreIntegrated(SimModule module, @Nullable Saved saved) {
        if (saved == null && hasState(module)) {
            throw new IllegalStateException("it is not in the save, and keeps its present state");
        }
        if (saved != null && module instanceof IntegratedModule integrated) {
            if (saved.integrated().size() != integrated.state().length) {
                throw new IllegalStateException(
                        "the save has " + saved.integrated().size() + " numbers for its " + integrated.state().length);
            }
            integrated.enter(saved.integrated().toArray());
        }
    }

    /** The modules that it reads from have been restored. */
    private static void restoreOwn(SimModule module, @Nullable Saved saved) {
        if (saved == null || module.keptState().isEmpty()) {
            module.updateIfDue(0);
            return;
        }
        try {
            module.keptState()
                    .get()
                    .reader()
                    .read(new DataInputStream(
                            new ByteArrayInputStream(saved.own().toArray())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        module.inputs().forEach(Input::markSeen);
    }
}
