package org.fomsmith.rti.embedded.internal;

import java.time.InstantSource;
import org.fomsmith.rti.embedded.internal.federation.Executions;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.rti.embedded.internal.port.EmbeddedConnection;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/** The one embedded RTI of all federates in a JVM that find their back end on the class path. */
public final class SharedEmbeddedRti implements Connector {
    public static final String NAME = "embedded";

    private static final Executions EXECUTIONS = new Executions(new Network(InstantSource.system()));

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Rti connect(Connection settings) {
        return new EmbeddedConnection(EXECUTIONS);
    }
}
