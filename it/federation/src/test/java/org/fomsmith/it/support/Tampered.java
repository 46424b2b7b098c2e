package org.fomsmith.it.support;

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
        return Ports.around(
                embedded.connect(settings),
                (method, arguments) -> {
                    if (refuses.test(method, arguments)) {
                        throw new RtiException("The RTI refuses " + method);
                    }
                },
                method -> {});
    }
}
