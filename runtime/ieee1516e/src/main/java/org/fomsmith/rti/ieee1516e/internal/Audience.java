package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.FederateAmbassador;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.fomsmith.runtime.ListenerRegistration;
import org.jspecify.annotations.Nullable;

/** The ambassador that the RTI calls. It passes each callback to the runtime's own, and then to those of the user. */
public final class Audience implements InvocationHandler {
    private record Listener(FederateAmbassador ambassador, Consumer<RuntimeException> failures) {}

    private final FederateAmbassador own;
    /** Some RTIs make a callback on a thread of their own. */
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    public Audience(FederateAmbassador own) {
        this.own = own;
    }

    /** A proxy has each callback of the API that is on the class path, also those that the runtime does not take. */
    public FederateAmbassador asAmbassador() {
        return (FederateAmbassador) Proxy.newProxyInstance(
                FederateAmbassador.class.getClassLoader(), new Class<?>[] {FederateAmbassador.class}, this);
    }

    /** What the listener throws goes to the failures, and not to the RTI. */
    public ListenerRegistration add(FederateAmbassador ambassador, Consumer<RuntimeException> failures) {
        Listener listener = new Listener(ambassador, failures);
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method callback, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Object result;
        try {
            result = callback.invoke(own, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
        if (!listeners.isEmpty() && callback.getDeclaringClass() != Object.class) {
            for (Listener listener : listeners) {
                tell(listener, callback, arguments);
            }
        }
        return result;
    }

    private static void tell(Listener listener, Method callback, @Nullable Object @Nullable [] arguments)
            throws IllegalAccessException {
        try {
            callback.invoke(listener.ambassador(), arguments);
        } catch (InvocationTargetException e) {
            listener.failures()
                    .accept(new IllegalStateException(
                            "The callback " + callback.getName() + " threw " + e.getTargetException(),
                            e.getTargetException()));
        }
    }
}
