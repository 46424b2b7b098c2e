package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.fomsmith.runtime.internal.time.Nanos;
import org.fomsmith.runtime.rti.RtiException;

/** Waits for an answer that the RTI gives through a callback. */
record Answers(Vendor vendor, Declarations declarations, Duration timeout) {
    private static final Duration REST = Duration.ofMillis(20);

    /** Takes the callbacks that are waiting. */
    void take() throws RTIexception {
        vendor.evoke(declarations::repair);
    }

    /** What is waited for completes "for the RTI to". */
    void await(String what, BooleanSupplier answered) throws RTIexception {
        long deadline = System.nanoTime() + Nanos.of(timeout);
        take();
        while (!answered.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new RtiException(
                        RtiException.Reason.TIMED_OUT, "Waited " + timeout + " for the RTI to " + what, null);
            }
            vendor.await(REST);
            take();
        }
    }
}
