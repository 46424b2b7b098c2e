package org.fomsmith.rti.hla.internal.api;

import java.util.concurrent.Callable;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * Makes calls on an RTI, and turns its exceptions into refusals. A call that a save or a restore is in the way of is made again once that has
 * ended: nearly every service can be refused so, and a series of calls could not be repeated as a whole.
 */
public final class Gate {
    /** A call without a result. */
    public interface Call {
        void run() throws Exception;
    }

    /** One round of a wait that began at some reading of {@code System.nanoTime()}. */
    public interface Rest {
        void since(long start) throws Refusal;
    }

    private @Nullable Rest rest;

    public void waitForSavesWith(Rest newRest) {
        rest = newRest;
    }

    public <T> T call(Callable<T> service) throws Refusal {
        for (long start = 0; ; ) {
            try {
                return callOnce(service);
            } catch (Refusal e) {
                if (rest == null || !e.is(Refusal.Kind.SAVE_UNDER_WAY)) {
                    throw e;
                }
                start = start == 0 ? System.nanoTime() : start;
                rest.since(start);
            }
        }
    }

    public void run(Call service) throws Refusal {
        call(withResult(service));
    }

    /** For a call that is part of a save, or whose caller would never hear of its end. */
    public void runOnce(Call service) throws Refusal {
        callOnce(withResult(service));
    }

    private static Callable<Call> withResult(Call service) {
        return () -> {
            service.run();
            return service;
        };
    }

    public static <T> T callOnce(Callable<T> service) throws Refusal {
        try {
            return service.call();
        } catch (RtiException | Refusal e) {
            throw e;
        } catch (RuntimeException e) {
            throw new RtiException("The RTI failed: " + e, e);
        } catch (Exception e) {
            throw new Refusal(e);
        }
    }
}
