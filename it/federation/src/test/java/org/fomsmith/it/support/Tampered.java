package org.fomsmith.it.support;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.RtiException;

/** An embedded RTI whose calls a test can refuse, as only an RTI of another make would. */
public final class Tampered implements Connector {
    private final Connector embedded = (Connector) EmbeddedRti.create();
    private BiPredicate<String, List<Object>> refuses = (service, arguments) -> false;

    /** From now on refuses the calls of a port's method whose arguments fit. */
    public void refuse(String method, Predicate<List<Object>> arguments) {
        refuses = (service, given) -> service.equals(method) && arguments.test(given);
    }

    public void refuseNothing() {
        refuses = (service, arguments) -> false;
    }

    @Override
    public String name() {
        return "tampered";
    }

    @Override
    public Rti connect(Connection settings) {
        Rti rti = embedded.connect(settings);
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (arguments != null && refuses.test(method.getName(), Arrays.asList(arguments))) {
                throw new RtiException("The RTI refuses " + method.getName());
            }
            try {
                return method.invoke(rti, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        };
        return (Rti) Proxy.newProxyInstance(Rti.class.getClassLoader(), new Class<?>[] {Rti.class}, handler);
    }
}
