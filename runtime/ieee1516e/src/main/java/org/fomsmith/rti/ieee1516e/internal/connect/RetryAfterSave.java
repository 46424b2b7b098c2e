package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.fomsmith.rti.ieee1516e.internal.callbacks.SaveNews;
import org.fomsmith.rti.ieee1516e.internal.services.Answers;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * Makes a call on the RTI again once the save or restore that was in its way has ended. Nearly every service can be refused so, and a series
 * of calls could not be repeated as a whole.
 */
final class RetryAfterSave implements InvocationHandler {
    private final RTIambassador rti;
    private final Answers answers;

    private RetryAfterSave(RTIambassador rti, Answers answers) {
        this.rti = rti;
        this.answers = answers;
    }

    /** The answers must be on the RTI itself, and not on the result. */
    static RTIambassador around(RTIambassador rti, Answers answers) {
        return (RTIambassador) Proxy.newProxyInstance(
                RTIambassador.class.getClassLoader(),
                new Class<?>[] {RTIambassador.class},
                new RetryAfterSave(rti, answers));
    }

    @Override
    public @Nullable Object invoke(Object unused, Method service, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        long start = System.nanoTime();
        while (true) {
            try {
                return service.invoke(rti, arguments);
            } catch (InvocationTargetException e) {
                Throwable failure = e.getTargetException();
                if (failure instanceof RuntimeException) {
                    throw new RtiException("The RTI failed in " + service.getName() + ": " + failure, failure);
                }
                // A joiner would never hear that the save has ended.
                if (!(failure instanceof RTIexception refusal && SaveNews.isUnderWay(refusal))
                        || service.getName().equals("joinFederationExecution")) {
                    throw failure;
                }
                answers.rest("end a save or restore", start);
            }
        }
    }
}
