package org.fomsmith.rti.hla.internal.services;

import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.handles.KnownObject;

/** Makes a call on the RTI: it repairs lost declarations around it, and words the RTI's exceptions. */
public final class Calls {
    public interface Action {
        void run() throws Refusal;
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
            } catch (Refusal deletedMeanwhile) {
                // Its removal is on its way.
                deletedMeanwhile.rethrowUnless(Refusal.Kind.NO_SUCH_OBJECT);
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
                } catch (Refusal e) {
                    if (!declarations.repair()) {
                        throw e;
                    }
                }
            }
        } catch (Refusal e) {
            throw e.toFailure(verb + " " + subject);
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
}
