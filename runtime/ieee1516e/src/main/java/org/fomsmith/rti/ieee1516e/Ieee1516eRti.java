package org.fomsmith.rti.ieee1516e;

import org.fomsmith.rti.ieee1516e.internal.StandardConnector;
import org.fomsmith.runtime.rti.RtiBackend;

/** The IEEE 1516-2010 RTI whose jar is on the class path, of whichever make. It is looked for when a federate joins. */
public final class Ieee1516eRti {
    private Ieee1516eRti() {}

    /** The only RTI on the class path. Joining fails if there is none, or several. */
    public static RtiBackend find() {
        return new StandardConnector();
    }

    /** One of several RTIs on the class path, by the name that its {@code RtiFactory} gives. */
    public static RtiBackend named(String rtiName) {
        return new StandardConnector(rtiName);
    }
}
