package org.fomsmith.runtime;

import java.time.Duration;
import java.util.Optional;
import org.fomsmith.runtime.internal.engine.Loops;
import org.fomsmith.runtime.internal.saves.RequestState;
import org.fomsmith.runtime.rti.RtiException;

/**
 * This federate's request for a save or a restore. It ends in a later tick, once every federate has answered.
 *
 * @since 1.1
 */
public final class SaveRequest {
    private final RequestState state;
    private final Loops loops;

    SaveRequest(RequestState state, Loops loops) {
        this.state = state;
        this.loops = loops;
    }

    /** Whether it has succeeded or failed. */
    public boolean isDone() {
        return state.isDone();
    }

    /** Why it has failed, if it has. */
    public Optional<String> failure() {
        return state.failure();
    }

    /**
     * Ticks, with a clock in logical time held, until it is over.
     *
     * @throws RtiException if it fails, or the timeout is up
     */
    public void await(Duration timeout) {
        loops.await(timeout, () -> isDone() ? Optional.empty() : Optional.of(state.toString()));
        failure().ifPresent(reason -> {
            throw new RtiException(reason);
        });
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
