package org.fomsmith.rti.ieee1516e.internal.connect;

import static java.util.Objects.requireNonNull;

import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Connects to an RTI on the class path that has the standard API. */
public final class StandardConnector implements Connector {
    private final @Nullable String rtiName;

    /** The only RTI on the class path. */
    public StandardConnector() {
        this.rtiName = null;
    }

    /** One of several RTIs on the class path, by the name that its {@code RtiFactory} gives. */
    public StandardConnector(String rtiName) {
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
            Class.forName("hla.rti1516e.RtiFactory", false, StandardConnector.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw MissingRti.exception();
        } catch (UnsupportedClassVersionError e) {
            throw new RtiException(
                    "The RTI on the class path needs a newer Java than "
                            + Runtime.version().feature() + ".",
                    e);
        }
        return Binding.connect(rtiName, settings);
    }
}
