package org.fomsmith.cli.internal.live;

import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns Ctrl-C and a polite kill into a request to stop, so that a command still resigns, reports and sets its exit status. A second one ends the JVM. */
final class Stop implements AutoCloseable {
    private final Thread worker = Thread.currentThread();
    private final Map<String, Object> formerHandlers = new HashMap<>();
    private volatile boolean requested;

    Stop() {
        for (String signal : List.of("INT", "TERM")) {
            formerHandlers.put(signal, handle(signal, handler()));
        }
    }

    /** The interrupt ends a wait for the RTI or for a step. Some RTIs swallow it, so the flag is needed too. */
    private void request() {
        requested = true;
        close();
        worker.interrupt();
    }

    boolean isRequested() {
        return requested;
    }

    private Object handler() {
        return Proxy.newProxyInstance(null, new Class<?>[] {type("SignalHandler")}, (proxy, method, arguments) -> {
            request();
            return null;
        });
    }

    /** By reflection, as javac warns of sun.misc.Signal beyond suppressing. The JDK exports it, and has no other way. */
    private static Object handle(String signal, Object handler) {
        try {
            Class<?> type = type("Signal");
            return type.getMethod("handle", type, type("SignalHandler"))
                    .invoke(null, type.getConstructor(String.class).newInstance(signal), handler);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot handle SIG" + signal, e);
        }
    }

    private static Class<?> type(String name) {
        try {
            return Class.forName("sun.misc." + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError("This Java lacks the module jdk.unsupported", e);
        }
    }

    @Override
    public void close() {
        formerHandlers.forEach(Stop::handle);
    }
}
