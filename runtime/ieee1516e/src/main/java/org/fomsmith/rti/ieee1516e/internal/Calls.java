package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.exceptions.NotConnected;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.runtime.rti.RtiException;

/** Makes a call on the RTI: it repairs lost declarations around it, and words the RTI's exceptions. */
final class Calls {
    interface Action {
        void run() throws RTIexception;
    }

    private final Knowledge known;
    private final Declarations declarations;

    private final Vendor vendor;

    Calls(Vendor vendor, Knowledge known, Declarations declarations) {
        this.vendor = vendor;
        this.known = known;
        this.declarations = declarations;
    }

    void run(String verb, Object subject, Action action) {
        checkConnected();
        runEvenIfLost(verb, subject, action);
    }

    void runEvenIfLost(String verb, Object subject, Action action) {
        attempt(verb, subject, () -> {
            action.run();
            return subject;
        });
    }

    <T> T call(String verb, Object subject, Vendor.Service<T> service) {
        checkConnected();
        return attempt(verb, subject, service);
    }

    /** Declarations can be lost between the repair and the call, so a call that fails after a loss is made again. */
    private <T> T attempt(String verb, Object subject, Vendor.Service<T> service) {
        try {
            declarations.repair();
            while (true) {
                try {
                    return service.call();
                } catch (RTIexception e) {
                    if (!declarations.repair()) {
                        throw e;
                    }
                }
            }
        } catch (RTIexception e) {
            throw failure(verb + " " + subject, e);
        }
    }

    private void checkConnected() {
        String fault = known.fault != null ? known.fault : vendor.fault();
        if (fault != null) {
            throw new RtiException(
                    RtiException.Reason.CONNECTION_LOST, "The connection to the RTI is lost: " + fault, null);
        }
    }

    static RtiException failure(String what, RTIexception cause) {
        return failure(
                cause instanceof NotConnected ? RtiException.Reason.CONNECTION_LOST : RtiException.Reason.REFUSED,
                what,
                cause);
    }

    static RtiException failure(RtiException.Reason reason, String what, RTIexception cause) {
        return new RtiException(
                reason, "Cannot " + what + ": " + cause.getClass().getSimpleName() + ": " + cause.getMessage(), cause);
    }
}
