package org.fomsmith.rti.hla.internal.services;

import java.time.Duration;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.callbacks.Evoking;
import org.fomsmith.rti.hla.internal.callbacks.Replies;
import org.fomsmith.rti.hla.internal.callbacks.SaveNews;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.rti.RtiException;

/** Takes callbacks, and waits for an answer that the RTI gives through one. */
public record Answers(Evoking evoking, Replies replies, SaveNews saves, Service<?> repair, Duration timeout) {
    private static final Duration REST = Duration.ofMillis(20);

    /** Takes the callbacks that are waiting. */
    public void take() throws Refusal {
        saves.completeIfAllowed();
        if (!saves.isRestoreAccepted()) {
            evoking.evoke(repair);
        } else if (saves.isEmpty()) {
            evoking.evokeOne();
        }
    }

    /** Waits for a callback. What follows the end of a restore stays with the RTI until the runtime has read of that end. */
    public void await(Duration longest) throws Refusal {
        if (saves.isEmpty() || !saves.isRestoreAccepted()) {
            evoking.await(longest);
        }
    }

    /** As {@link #take}, as a service. */
    public Service<?> taking() {
        return () -> {
            take();
            return this;
        };
    }

    /** What is waited for completes "for the RTI to". */
    public void await(String what, Service<Boolean> answered) throws Refusal {
        long start = System.nanoTime();
        take();
        while (!answered.call()) {
            rest(what, start);
        }
    }

    /** One round of a wait that began at some reading of {@code System.nanoTime()}. */
    public void rest(String what, long start) throws Refusal {
        checkConnected();
        if (saves.isRestoreAccepted()) {
            throw new RtiException(
                    RtiException.Reason.UNAVAILABLE,
                    "The RTI takes no call while the federation is being restored",
                    null);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new RtiException(
                    RtiException.Reason.INTERRUPTED, "Interrupted while waiting for the RTI to " + what, null);
        }
        if (System.nanoTime() - start > Nanos.of(timeout)) {
            throw new RtiException(
                    RtiException.Reason.TIMED_OUT,
                    "Waited " + Nanos.inWords(Nanos.of(timeout)) + " for the RTI to " + what,
                    null);
        }
        saves.declineInMidCall();
        evoking.await(REST);
        take();
        saves.declineInMidCall();
    }

    public void checkConnected() {
        String fault = replies.fault() != null ? replies.fault() : evoking.fault();
        if (fault != null) {
            throw new RtiException(
                    RtiException.Reason.CONNECTION_LOST, "The connection to the RTI is lost: " + fault, null);
        }
    }
}
