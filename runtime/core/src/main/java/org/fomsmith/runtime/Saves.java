package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.fomsmith.runtime.internal.engine.Loops;
import org.fomsmith.runtime.internal.saves.Saver;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.StateReader;
import org.fomsmith.runtime.value.StateWriter;

/**
 * A federate's part in saving and restoring its federation. The runtime keeps the objects, their values and owners, the clock, the waiting
 * messages and the synchronization points. A federate that owns something must also {@link #keep} its program's state, or it declines.
 *
 * @since 1.1
 */
public final class Saves {
    private final Saver saver;
    private final Loops loops;

    Saves(Saver saver, Loops loops) {
        this.saver = saver;
        this.loops = loops;
    }

    /**
     * Adds a part of the program's state to each save. A restore first restores the runtime, then cancels all tasks of {@code at}, and then
     * calls each reader, which schedules its own again.
     *
     * @param name by which a restore finds the part
     * @return what takes the part out again
     * @throws IllegalArgumentException if that name is in use
     */
    public ListenerRegistration keep(String name, StateWriter writer, StateReader reader) {
        return saver.program()
                .add(requireNonNull(name, "name"), requireNonNull(writer, "writer"), requireNonNull(reader, "reader"));
    }

    /**
     * Asks for a save of the whole federation, and returns at once. It replaces an earlier save of that label only if it succeeds.
     *
     * @throws RtiException if the RTI has no saves
     * @throws IllegalStateException if this federate's last request is not over
     */
    public SaveRequest requestSave(String label) {
        return new SaveRequest(saver.request(false, label), loops);
    }

    /** As {@link #requestSave}, for a restore. If any federate declines, nothing changes in any of them. */
    public SaveRequest requestRestore(String label) {
        return new SaveRequest(saver.request(true, label), loops);
    }

    /** Calls a listener with the label of each save that has succeeded, whoever has asked for it. */
    public ListenerRegistration onSaved(Consumer<? super String> listener) {
        return saver.saves().add(listener);
    }

    /** Calls a listener with the label of each save that has been restored, after the readers. */
    public ListenerRegistration onRestored(Consumer<? super String> listener) {
        return saver.restores().add(listener);
    }

    /** Whether a save or a restore holds this federate, or a listener is being told what a restore has changed. */
    public boolean isUnderWay() {
        return saver.isUnderWay();
    }
}
