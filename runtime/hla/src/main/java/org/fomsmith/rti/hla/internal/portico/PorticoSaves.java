package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.fomsmith.rti.hla.internal.callbacks.Saving;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * Saves on Portico's HLA 1.3 API. Left alone it empties its queue of timestamped messages as it saves, misses those that are on their way,
 * and restores before anybody has agreed. So this takes the place of the parts that it saves, and decides when they are written and read.
 */
final class PorticoSaves implements Saving, PorticoQueue.SavingObserver, InvocationHandler {
    static final Saving LACKING = new Saving() {
        @Override
        public void checkHasSaves() {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "Portico cannot save or restore a federation through IEEE 1516e: it ignores those services.",
                    null);
        }
    };

    /** The version of what this writes into Portico's file. */
    private static final int FORMAT = 1;

    private final PorticoInternals internals;
    private final PorticoQueue queue;
    private final PorticoTransfers transfers;
    private final PorticoDeclaring declaring;
    private final List<Object> parts;
    private final Set<Object> begunToSave = new HashSet<>();

    /** The network's threads add to them. */
    private final Set<Object> agreedToRestore = ConcurrentHashMap.newKeySet();

    private int federatesInSave;

    /** Puts back Portico's file, which it overwrites before the save has succeeded. */
    private Runnable undoSave = () -> {};

    /** The content of the file that is to be restored, until it is. */
    private final AtomicReference<byte @Nullable []> toRestore = new AtomicReference<>();

    private PorticoSaves(
            PorticoInternals internals, PorticoQueue queue, PorticoTransfers transfers, PorticoDeclaring declaring) {
        this.internals = internals;
        this.queue = queue;
        this.transfers = transfers;
        this.declaring = declaring;
        this.parts = internals.savedParts().stream()
                .filter(part -> !queue.standsFor(part))
                .toList();
    }

    static Saving install(
            PorticoInternals internals, PorticoQueue queue, PorticoTransfers transfers, PorticoDeclaring declaring) {
        PorticoSaves saves = new PorticoSaves(internals, queue, transfers, declaring);
        Class<?> part =
                Reflection.load(saves.parts.get(0), "org.portico.lrc.services.saverestore.data.SaveRestoreTarget");
        internals.savedParts().clear();
        internals.savedParts().add(Proxy.newProxyInstance(part.getClassLoader(), new Class<?>[] {part}, saves));
        queue.observeSaving(saves);
        return saves;
    }

    /** All that a federate has sent before it agreed is out of date, and it sends no more until all have. So the last agreement is the moment to restore. */
    @Override
    public void onArrival(Object message) {
        if (message.getClass().getSimpleName().equals("RestoreComplete")
                && (Boolean) Reflection.call(message, "isSuccessful")) {
            agreedToRestore.add(PorticoMessages.source(message));
            if (agreedToRestore.containsAll(internals.federates().handles())) {
                restore();
            }
        }
    }

    @Override
    public void onDelivery(Object message) {
        switch (message.getClass().getSimpleName()) {
            case "SaveRequest" -> {
                federatesInSave = internals.federates().handles().size();
                undoSave = undoing(internals.saveFile((String) Reflection.call(message, "getLabel")));
            }
            case "SaveBegun" -> begunToSave.add(PorticoMessages.source(message));
            default -> {}
        }
    }

    private static Runnable undoing(Path file) {
        Path earlier = Path.of(file + ".earlier");
        return copy(file, earlier) ? () -> copy(earlier, file) : () -> {};
    }

    private static boolean copy(Path from, Path to) {
        try {
            return Files.exists(from) && Files.exists(Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING));
        } catch (IOException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Portico's earlier save may be lost, as " + from + " cannot be copied: " + e);
            return false;
        }
    }

    @Override
    public boolean isWhole() {
        return internals.federates().handles().size() == federatesInSave;
    }

    @Override
    public void onEndRead() {
        queue.goOn();
    }

    /** What a federate has sent before it began to save has arrived by then, and so is saved with the queue. */
    @Override
    public boolean mayComplete() {
        return begunToSave.containsAll(internals.federates().handles());
    }

    @Override
    public void allowToBegin(boolean allowed) {
        queue.allowSaving(allowed);
    }

    @Override
    public void onEnd(SavePort.Kind kind) {
        if (kind == SavePort.Kind.RESTORED) {
            restore();
            declaring.noteRestored();
        }
        toRestore.set(null);
        if (kind == SavePort.Kind.NOT_SAVED) {
            undoSave.run();
        }
        begunToSave.clear();
        agreedToRestore.clear();
        queue.endSaving();
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Exception {
        Object stream = arguments == null ? null : arguments[0];
        if (stream instanceof ObjectOutput file) {
            file.writeInt(FORMAT);
            file.writeObject(snapshot());
        } else if (stream instanceof ObjectInput file) {
            if (file.readInt() != FORMAT) {
                throw new IOException("The save was not made by this release of Fomsmith, or by an earlier one");
            }
            toRestore.set((byte[]) file.readObject());
        } else {
            return method.invoke(this, arguments);
        }
        return null;
    }

    private byte[] snapshot() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            parts.forEach(part -> Reflection.invoke(Reflection.method(part, "saveToStream", 1), part, out));
            out.writeObject(queue.waiting().stream()
                    .map(message -> convert("deflate", message))
                    .toList());
            SaveOutput requests = new SaveOutput();
            transfers.save(requests);
            out.writeObject(requests.toBytes());
        }
        return bytes.toByteArray();
    }

    private void restore() {
        byte[] bytes = toRestore.getAndSet(null);
        if (bytes == null) {
            return;
        }
        declaring.noteRestoring();
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            parts.forEach(part -> Reflection.invoke(Reflection.method(part, "restoreFromStream", 1), part, in));
            queue.joined(internals.federateHandle(), internals.timeStatus());
            queue.restore(((List<?>) in.readObject())
                    .stream()
                            .map(message -> convert("inflate", message, Object.class))
                            .toList());
            transfers.restore(new SaveInput((byte[]) in.readObject()));
        } catch (IOException | ClassNotFoundException e) {
            throw new RtiException("Cannot restore Portico's state: " + e, e);
        }
    }

    /** Messages are kept in the form that they have on the network, as Java's serialization drops their values. */
    private Object convert(String how, Object... arguments) {
        Class<?> helpers = Reflection.load(parts.get(0), "org.portico.lrc.utils.MessageHelpers");
        return requireNonNull(
                Reflection.invoke(Reflection.methodOf(helpers, how, arguments.length), helpers, arguments));
    }
}
