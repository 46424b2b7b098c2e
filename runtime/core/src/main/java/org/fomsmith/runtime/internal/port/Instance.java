package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A back end's handle on an object. It is the same Java object for as long as the federate knows the instance. */
public abstract class Instance {
    /** What the runtime knows of the object. Keeping it here spares each message a look-up. */
    public @Nullable Object state;

    protected Instance() {}

    public abstract String name();

    /** The refusal that every back end gives to a second object of one name. */
    public static RtiException nameInUse(String name) {
        return new RtiException("The federation already has an object named \"" + name + "\". Choose another name.");
    }
}
