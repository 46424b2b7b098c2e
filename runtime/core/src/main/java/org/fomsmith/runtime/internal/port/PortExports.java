package org.fomsmith.runtime.internal.port;

import java.util.stream.Stream;
import org.fomsmith.runtime.internal.store.SaveInput;

/** Maven leaves a back end's own dependencies on the class path when the back end is on the module path. They could not see the port from there. */
public final class PortExports {
    private PortExports() {}

    /** Exports the port to the module of a class. */
    public static void shareWith(Class<?> helper) {
        Stream.of(Rti.class, SaveInput.class)
                .forEach(type -> PortExports.class.getModule().addExports(type.getPackageName(), helper.getModule()));
    }
}
