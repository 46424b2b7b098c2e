package org.fomsmith.runtime.internal.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.fomsmith.runtime.ListenerRegistration;
import org.jspecify.annotations.Nullable;

/** The listeners for one kind of event. They may add and close listeners while they are being called. */
public final class Listeners<L> {
    private static final class Entry<L> {
        final L listener;
        boolean open = true;

        Entry(L listener) {
            this.listener = listener;
        }
    }

    private final Dispatcher dispatcher;
    private final String description;
    private final Roster<Entry<L>> entries = new Roster<>();

    /** The description completes "A listener for". */
    public Listeners(Dispatcher dispatcher, String description) {
        this.dispatcher = dispatcher;
        this.description = "A listener for " + description;
    }

    public ListenerRegistration add(L listener) {
        Entry<L> entry = new Entry<>(requireNonNull(listener, "listener"));
        entries.add(entry);
        return () -> close(entry);
    }

    private void close(Entry<L> entry) {
        entry.open = false;
        entries.remove(entry);
    }

    public boolean isEmpty() {
        return entries.members().isEmpty();
    }

    public void call(@Nullable MessageHeader message, Consumer<L> call) {
        List<Entry<L>> present = entries.members();
        for (int i = 0; i < present.size(); i++) {
            Entry<L> entry = present.get(i);
            if (entry.open) {
                dispatcher.call(description, message, () -> call.accept(entry.listener));
            }
        }
    }

    public void closeAll() {
        entries.members().forEach(this::close);
    }
}
