package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.connect.MissingRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.PortExports;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Connects to an RTI on the class path that has the standard API. */
public final class StandardConnector implements Connector {
    static {
        PortExports.shareWith(Edition.class);
    }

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
        if (MissingRti.lacks("hla.rti1516e.RtiFactory", StandardConnector.class)) {
            throw missing();
        }
        return Ieee1516eApi.connect(Factories.find(rtiName, StandardConnector::missing), settings);
    }

    private static RtiException missing() {
        return MissingRti.exception(
                "IEEE 1516e",
                List.of(
                        Map.entry("Pitch pRTI", "$PRTI1516E_HOME/lib/prti1516e.jar"),
                        Map.entry("MAK RTI", "$MAK_RTIDIR/lib/hla.jar")));
    }
}
