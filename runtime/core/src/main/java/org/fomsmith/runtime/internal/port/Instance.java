package org.fomsmith.runtime.internal.port;

import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A back end's handle on an object. It is the same Java object for as long as the federate knows the instance. */
public abstract class Instance {
    private @Nullable Object attachment;

    protected Instance() {}

    public abstract String name();

    /** Keeps the receiving side's state of the object here, which spares each update a look-up. */
    public final void attach(@Nullable Object state) {
        attachment = state;
    }

    public final <T> @Nullable T attachment(Class<T> type) {
        return type.cast(attachment);
    }

    /** The refusal that every back end gives to a second object of one name. */
    public static RtiException nameInUse(String name) {
        return new RtiException("The federation already has an object named \"" + name + "\". Choose another name.");
    }
}
