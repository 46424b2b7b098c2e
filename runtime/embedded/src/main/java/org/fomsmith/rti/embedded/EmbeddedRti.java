package org.fomsmith.rti.embedded;

import org.fomsmith.rti.embedded.internal.Executions;
import org.fomsmith.rti.embedded.internal.SharedEmbeddedRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/**
 * An RTI inside this JVM, which never opens a socket. Federates that are given the same instance meet each other and no one
 * else, so each test can have its own. Federates that are given none share one for the whole JVM.
 */
public final class EmbeddedRti implements Connector {
    private final Executions executions = new Executions();

    /** An RTI with no federations. */
    public EmbeddedRti() {}

    @Override
    public String name() {
        return SharedEmbeddedRti.NAME;
    }

    @Override
    public Rti connect(Connection settings) {
        return executions.connect();
    }
}
