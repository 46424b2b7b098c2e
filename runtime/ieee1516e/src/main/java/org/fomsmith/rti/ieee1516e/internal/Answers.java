package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.rti.RtiException;

/** Takes callbacks, and waits for an answer that the RTI gives through one. */
record Answers(Vendor vendor, Knowledge known, Declarations declarations, Duration timeout) {
    private static final Duration REST = Duration.ofMillis(20);

    /** Takes the callbacks that are waiting. */
    void take() throws RTIexception {
        vendor.evoke(declarations::repair);
        known.saves.decline(vendor.rti);
    }

    /** As {@link #take}, as a service. */
    Vendor.Service<?> taking() {
        return () -> {
            take();
            return this;
        };
    }

    /** What is waited for completes "for the RTI to". */
    void await(String what, BooleanSupplier answered) throws RTIexception {
        long start = System.nanoTime();
        take();
        while (!answered.getAsBoolean()) {
            rest(what, start);
        }
    }

    /** One round of a wait that began at some reading of {@code System.nanoTime()}. */
    void rest(String what, long start) throws RTIexception {
        checkConnected();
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
        vendor.await(REST);
        take();
    }

    void checkConnected() {
        String fault = known.fault != null ? known.fault : vendor.fault();
        if (fault != null) {
            throw new RtiException(
                    RtiException.Reason.CONNECTION_LOST, "The connection to the RTI is lost: " + fault, null);
        }
    }
}
