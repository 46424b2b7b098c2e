package org.fomsmith.it.support;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.port.Rti;

/** Lets a test act around the calls of the port. */
final class Ports {
    private Ports() {}

    /** Both actions get the name of the port's method. */
    static Rti around(Rti rti, BiConsumer<String, List<Object>> before, Consumer<String> after) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            before.accept(method.getName(), arguments == null ? List.of() : Arrays.asList(arguments));
            try {
                Object result = method.invoke(rti, arguments);
                after.accept(method.getName());
                return result;
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        };
        return (Rti) Proxy.newProxyInstance(Rti.class.getClassLoader(), new Class<?>[] {Rti.class}, handler);
    }
}
