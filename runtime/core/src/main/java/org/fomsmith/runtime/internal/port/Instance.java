package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.rti.RtiException;

/** A back end's handle on an object. It is the same Java object for as long as the federate knows the instance. */
public interface Instance {
    String name();

    /** The refusal that every back end gives to a second object of one name. */
    static RtiException nameInUse(String name) {
        return new RtiException("The federation already has an object named \"" + name + "\". Choose another name.");
    }
}
