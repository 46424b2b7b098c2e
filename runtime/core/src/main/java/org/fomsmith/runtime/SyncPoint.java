package org.fomsmith.runtime;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.fomsmith.runtime.internal.engine.Loops;
import org.fomsmith.runtime.internal.sync.PointState;
import org.fomsmith.runtime.rti.RtiException;

/**
 * A synchronization point, of the whole federation or of some federates. Members meet at it when each, in any order, calls {@code
 * point.register().achieve().await(timeout)}. After that it can be used again.
 */
public final class SyncPoint {
    private final PointState state;
    private final Loops loops;

    SyncPoint(PointState state, Loops loops) {
        this.state = state;
        this.loops = loops;
    }

    /** The name by which all federates know it. */
    public String label() {
        return state.label();
    }

    /**
     * Registers the point, unless it is already pending. The RTI then announces it to all members.
     *
     * @return this point
     */
    public SyncPoint register() {
        loops.awaitEndOfSave();
        state.register(Set.of());
        return this;
    }

    /**
     * As {@link #register()}, for the named federates alone. The others hear nothing of it, and neither does this one unless it is named.
     *
     * @return this point
     * @throws IllegalArgumentException if none is named
     * @throws RtiException if one has not joined
     * @since 1.1
     */
    public SyncPoint registerFor(String... federates) {
        if (federates.length == 0) {
            throw new IllegalArgumentException("Name the federates that " + this + " is for, or call register()");
        }
        loops.awaitEndOfSave();
        state.register(new TreeSet<>(List.of(federates)));
        return this;
    }

    /**
     * Says that this federate has come so far. If the point has not been announced yet, it is achieved as soon as it is.
     *
     * @return this point
     */
    public SyncPoint achieve() {
        loops.awaitEndOfSave();
        state.achieve();
        return this;
    }

    /**
     * Achieves it now, and again whenever it is registered anew. At the point where a federation starts, that lets a late or restarted
     * federate pass.
     *
     * @return this point
     */
    public SyncPoint achieveAlways() {
        loops.awaitEndOfSave();
        state.achieveAlways();
        return this;
    }

    /** Whether it is open: some federate has registered it, and not all have achieved it yet. */
    public boolean isAnnounced() {
        return state.isAnnounced();
    }

    /** Whether all members have achieved it, since this federate last registered or achieved it. */
    public boolean isSynchronized() {
        return state.isSynchronized();
    }

    /**
     * Ticks, with a stepped clock held, until the point is announced.
     *
     * @return this point
     * @throws RtiException when the timeout is up
     */
    public SyncPoint awaitAnnouncement(Duration timeout) {
        awaitState(timeout, state::isAnnounced);
        return this;
    }

    /**
     * Ticks, with a stepped clock held, until all members have achieved the point. That includes this one: see {@link #achieve}.
     *
     * @throws RtiException when the timeout is up
     */
    public void await(Duration timeout) {
        awaitState(timeout, state::isSynchronized);
    }

    private void awaitState(Duration timeout, BooleanSupplier done) {
        loops.await(timeout, () -> done.getAsBoolean() ? Optional.empty() : Optional.of(state.describeWait()));
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
