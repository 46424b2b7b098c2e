package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.exceptions.FederateNotExecutionMember;
import hla.rti1516e.exceptions.NotConnected;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownObject;
import org.fomsmith.runtime.rti.RtiException;

/** Makes a call on the RTI: it repairs lost declarations around it, and words the RTI's exceptions. */
public final class Calls {
    public interface Action {
        void run() throws RTIexception;
    }

    private final Declarations declarations;
    private final Answers answers;

    public Calls(Declarations declarations, Answers answers) {
        this.declarations = declarations;
        this.answers = answers;
    }

    public void run(String verb, Object subject, Action action) {
        answers.checkConnected();
        runEvenIfLost(verb, subject, action);
    }

    public void runEvenIfLost(String verb, Object subject, Action action) {
        attempt(verb, subject, () -> {
            action.run();
            return subject;
        });
    }

    public <T> T call(String verb, Object subject, Service<T> service) {
        answers.checkConnected();
        return attempt(verb, subject, service);
    }

    /** The RTI may forget an object that its owner has deleted before this federate has taken that callback. */
    public void runOn(KnownObject object, String verb, Action action) {
        run(verb, object.name(), () -> {
            try {
                action.run();
            } catch (ObjectInstanceNotKnown deletedMeanwhile) {
                // Its removal is on its way.
            }
        });
    }

    /** Declarations can be lost between the repair and the call, so a call that fails after a loss is made again. */
    private <T> T attempt(String verb, Object subject, Service<T> service) {
        boolean interrupted = Thread.currentThread().isInterrupted();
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
        } finally {
            restoreInterrupt(interrupted);
        }
    }

    /** Some RTIs swallow an interrupt wherever they wait. */
    public static void restoreInterrupt(boolean wasInterrupted) {
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** A federate that an operator has resigned is as lost as one without a connection. */
    public static RtiException failure(String what, RTIexception cause) {
        return failure(
                cause instanceof NotConnected || cause instanceof FederateNotExecutionMember
                        ? RtiException.Reason.CONNECTION_LOST
                        : RtiException.Reason.REFUSED,
                what,
                cause);
    }

    public static RtiException failure(RtiException.Reason reason, String what, RTIexception cause) {
        return new RtiException(
                reason, "Cannot " + what + ": " + cause.getClass().getSimpleName() + ": " + cause.getMessage(), cause);
    }
}
