package org.fomsmith.runtime.internal.port;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ServiceLoader;
import org.fomsmith.runtime.rti.RtiBackend;

/** A back end as the runtime uses it. Those on the class path are found through {@link ServiceLoader}. */
public interface Connector extends RtiBackend {
    /** The name by which the system property {@code fomsmith.rti} chooses it. */
    String name();

    /** Opens a connection for one federate. */
    Rti connect(Connection settings);

    /** The wall clock of a federate that is given none. */
    default InstantSource wallClock() {
        return InstantSource.system();
    }

    /**
     * How to connect.
     *
     * @param localSettings the RTI's own settings string, or empty for its defaults
     * @param timeout the longest that any one service may wait for an answer
     */
    record Connection(String localSettings, Duration timeout) {}
}
