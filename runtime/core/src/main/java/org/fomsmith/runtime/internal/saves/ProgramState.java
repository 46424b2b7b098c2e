package org.fomsmith.runtime.internal.saves;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.StateReader;
import org.fomsmith.runtime.value.StateWriter;

/** The named parts of the user's own state. */
public final class ProgramState {
    private record Part(StateWriter writer, StateReader reader) {}

    private final Dispatcher dispatcher;
    private final Map<String, Part> parts = new LinkedHashMap<>();

    public ProgramState(Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    public ListenerRegistration add(String name, StateWriter writer, StateReader reader) {
        Part part = new Part(writer, reader);
        if (parts.putIfAbsent(name, part) != null) {
            throw new IllegalArgumentException("A state named \"" + name + "\" is kept already");
        }
        return () -> parts.remove(name, part);
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    void save(SaveOutput out) {
        out.writeMap(new LinkedHashMap<>(parts), (name, part) -> {
            out.writeString(name);
            out.writeBytes(written(name, part));
        });
    }

    private static byte[] written(String name, Part part) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            part.writer().write(new DataOutputStream(bytes));
        } catch (IOException | RuntimeException e) {
            throw new SaveException("the writer of \"" + name + "\" threw " + e, e);
        }
        return bytes.toByteArray();
    }

    /** Checks that a save has the same parts. The result gives each to its reader. */
    Runnable check(SaveInput in) {
        Map<String, byte[]> saved = new LinkedHashMap<>();
        in.readEach(() -> saved.put(in.readString(), in.readBytes()));
        if (!saved.keySet().equals(parts.keySet())) {
            throw new SaveException(
                    "it has the states " + saved.keySet() + ", but this federate keeps " + parts.keySet());
        }
        return () -> saved.forEach(
                (name, bytes) -> dispatcher.call("The reader of \"" + name + "\"", null, () -> read(name, bytes)));
    }

    private void read(String name, byte[] bytes) {
        Part part = parts.get(name);
        try {
            if (part != null) {
                part.reader().read(new DataInputStream(new ByteArrayInputStream(bytes)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
