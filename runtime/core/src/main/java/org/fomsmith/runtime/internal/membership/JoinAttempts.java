package org.fomsmith.runtime.internal.membership;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.rti.RtiException;

/** Tries a join again while the RTI or the federation is not there, or the RTI has not noticed yet that this federate's last run has crashed. */
public record JoinAttempts(int count, Duration pause) {
    public static final JoinAttempts DEFAULT = new JoinAttempts(3, Duration.ofMillis(500));

    public JoinAttempts {
        if (count < 1 || pause.isNegative()) {
            throw new IllegalArgumentException("A join cannot be tried " + count + " times, " + pause + " apart");
        }
    }

    public <T> T run(Membership membership, Supplier<T> join) {
        for (int attempt = 1; ; attempt++) {
            try {
                return join.get();
            } catch (RtiException e) {
                if (!(e.reason() == RtiException.Reason.UNAVAILABLE || membership.isNameInUse(e)) || count == 1) {
                    throw e;
                }
                if (attempt == count) {
                    throw new RtiException(
                            e.reason(),
                            e.getMessage() + " (Tried " + count + " times, " + Nanos.inWords(Nanos.of(pause))
                                    + " apart.)",
                            e);
                }
                LOG.log(System.Logger.Level.INFO, () -> e.getMessage() + " Trying again.");
                rest(e);
            }
        }
    }

    private void rest(RtiException failure) {
        try {
            TimeUnit.NANOSECONDS.sleep(Nanos.of(pause));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure;
        }
    }
}
