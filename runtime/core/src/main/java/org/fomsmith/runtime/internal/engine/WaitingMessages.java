package org.fomsmith.runtime.internal.engine;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Agenda;
import org.jspecify.annotations.Nullable;

/** The messages that wait for the clock to reach their timestamps. Their order does not depend on which sender was quicker. */
final class WaitingMessages {
    private final Agenda<Callback.Timed> agenda = new Agenda<>(Comparator.comparingInt(WaitingMessages::rank)
            .thenComparing(
                    message -> Objects.requireNonNullElse(message.envelope().sender(), "")));

    /** The latest timestamp of an update that is waiting, for each object that has one. */
    private final Map<Instance, Long> lastUpdates = new HashMap<>();

    private long bytes;

    /** Within one time, updates come first, then interactions, then removals. */
    private static int rank(Callback.Timed message) {
        return message instanceof Callback.Reflected ? 0 : message instanceof Callback.Received ? 1 : 2;
    }

    /** A removal waits for the object's updates even if it has no timestamp, as when its owner has died. */
    long timeOf(Callback.Timed message) {
        long time = message.envelope().time();
        return message instanceof Callback.Removed removal
                ? Math.max(time, lastUpdates.getOrDefault(removal.object(), TimePort.NONE))
                : time;
    }

    void add(long time, Callback.Timed message) {
        if (message instanceof Callback.Reflected update) {
            lastUpdates.merge(update.object(), time, Math::max);
        }
        bytes += Backlog.weightOf(message);
        agenda.add(time, message);
    }

    long next() {
        return agenda.next();
    }

    Callback.@Nullable Timed pollDue(long now) {
        Callback.Timed message = agenda.pollDue(now);
        if (message instanceof Callback.Reflected update) {
            lastUpdates.remove(update.object(), update.envelope().time());
        }
        bytes -= message == null ? 0 : Backlog.weightOf(message);
        return message;
    }

    void save(SaveOutput out, Consumer<Callback> writer) {
        agenda.save(out, writer::accept);
    }

    void restore(SaveInput in, Supplier<Callback> reader) {
        agenda.clear();
        lastUpdates.clear();
        bytes = 0;
        in.readEach(() -> add(in.readLong(), (Callback.Timed) reader.get()));
    }

    long bytes() {
        return bytes;
    }
}
