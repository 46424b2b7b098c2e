package org.fomsmith.rti.ieee1516e;

import static java.util.Objects.requireNonNull;

import org.fomsmith.rti.ieee1516e.internal.Binding;
import org.fomsmith.rti.ieee1516e.internal.MissingRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;
import org.jspecify.annotations.Nullable;

/** The IEEE 1516-2010 RTI whose jar is on the class path: Portico, Pitch pRTI, MAK or another. */
public final class Ieee1516eRti implements Connector {
    private final @Nullable String rtiName;

    /** The only RTI on the class path. */
    public Ieee1516eRti() {
        this.rtiName = null;
    }

    /** One of several RTIs on the class path, by the name that its {@code RtiFactory} gives. */
    public Ieee1516eRti(String rtiName) {
        this.rtiName = requireNonNull(rtiName, "rtiName");
    }

    @Override
    public String name() {
        return "1516e";
    }

    @Override
    public Rti connect(Connection settings) {
        // This class must load without the standard API, so that its absence gets a message and not a linkage error.
        try {
            Class.forName("hla.rti1516e.RtiFactory", false, Ieee1516eRti.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw MissingRti.exception();
        }
        return Binding.connect(rtiName, settings);
    }
}
