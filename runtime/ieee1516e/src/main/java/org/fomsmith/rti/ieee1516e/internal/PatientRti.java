package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * Makes a call on the RTI again once the save or restore that was in its way has ended. Nearly every service can be refused so, and a series
 * of calls could not be repeated as a whole.
 */
final class PatientRti implements InvocationHandler {
    /** A joiner hears of no save, and the others are the answers to one. */
    private static final Set<String> IMPATIENT = Set.of(
            "joinFederationExecution", "federateSaveBegun", "federateSaveNotComplete", "federateRestoreNotComplete");

    final RTIambassador proxy;

    /** Null until the connection has been put together, as it calls the proxy itself. */
    @Nullable
    Answers answers;

    private final RTIambassador rti;

    PatientRti(RTIambassador rti) {
        this.rti = rti;
        this.proxy = (RTIambassador) Proxy.newProxyInstance(
                RTIambassador.class.getClassLoader(), new Class<?>[] {RTIambassador.class}, this);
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
                if (answers == null
                        || !(failure instanceof RTIexception refusal && Saves.isUnderWay(refusal))
                        || IMPATIENT.contains(service.getName())) {
                    throw failure;
                }
                answers.rest("end a save or restore", start);
            }
        }
    }
}
