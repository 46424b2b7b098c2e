package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.exceptions.FederateNotExecutionMember;
import hla.rti1516e.exceptions.NotConnected;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import java.util.OptionalLong;
import org.fomsmith.runtime.rti.RtiException;

/** Makes a call on the RTI: it repairs lost declarations around it, waits for a save or restore to end, and words the RTI's exceptions. */
final class Calls {
    interface Action {
        void run() throws RTIexception;
    }

    private final Declarations declarations;
    private final Answers answers;

    Calls(Declarations declarations, Answers answers) {
        this.declarations = declarations;
        this.answers = answers;
    }

    void run(String verb, Object subject, Action action) {
        answers.checkConnected();
        runEvenIfLost(verb, subject, action);
    }

    void runEvenIfLost(String verb, Object subject, Action action) {
        attempt(verb, subject, () -> {
            action.run();
            return subject;
        });
    }

    <T> T call(String verb, Object subject, Vendor.Service<T> service) {
        answers.checkConnected();
        return attempt(verb, subject, service);
    }

    /** The RTI may forget an object that its owner has deleted before this federate has taken that callback. */
    void runOn(KnownObject object, String verb, Action action) {
        run(verb, object.name(), () -> {
            try {
                action.run();
            } catch (ObjectInstanceNotKnown deletedMeanwhile) {
                // Its removal is on its way.
            }
        });
    }

    private <T> T attempt(String verb, Object subject, Vendor.Service<T> service) {
        try {
            return repeat(service);
        } catch (RTIexception e) {
            throw failure(verb + " " + subject, e);
        } catch (RtiException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new RtiException("Cannot " + verb + " " + subject + ": " + e, e);
        }
    }

    /** A call is made again if declarations were lost between the repair and the call, or if a save or restore was in its way. */
    private <T> T repeat(Vendor.Service<T> service) throws RTIexception {
        declarations.repair();
        OptionalLong suspendedSince = OptionalLong.empty();
        while (true) {
            try {
                return service.call();
            } catch (RTIexception e) {
                if (Saves.isUnderWay(e)) {
                    suspendedSince = suspendedSince.isPresent() ? suspendedSince : OptionalLong.of(System.nanoTime());
                    answers.rest("end a save or restore", suspendedSince.getAsLong());
                } else if (!declarations.repair()) {
                    throw e;
                }
            }
        }
    }

    /** A federate that an operator has resigned is as lost as one without a connection. */
    static RtiException failure(String what, RTIexception cause) {
        return failure(
                cause instanceof NotConnected || cause instanceof FederateNotExecutionMember
                        ? RtiException.Reason.CONNECTION_LOST
                        : RtiException.Reason.REFUSED,
                what,
                cause);
    }

    static RtiException failure(RtiException.Reason reason, String what, RTIexception cause) {
        return new RtiException(
                reason, "Cannot " + what + ": " + cause.getClass().getSimpleName() + ": " + cause.getMessage(), cause);
    }
}
