package org.fomsmith.runtime.internal.port;

import java.net.URL;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.fomsmith.runtime.rti.RtiBackend;

/** A back end as the runtime uses it. Those on the class path are found through {@link ServiceLoader}. */
public interface Connector extends RtiBackend {
    /** The name by which the system property {@code fomsmith.rti} chooses it. */
    String name();

    /** Opens a connection for one federate. */
    Rti connect(Connection settings);

    /** Whether it keeps federations apart by name. Where it does not, a federate need name none. */
    default boolean namesFederations() {
        return true;
    }

    /** The wall clock of a federate that is given none. */
    default InstantSource wallClock() {
        return InstantSource.system();
    }

    /**
     * How to connect.
     *
     * @param localSettings the RTI's own settings string, or empty for its defaults
     * @param timeout the longest that any one service may wait for an answer
     * @param clock the federate's wall clock, which does not jump
     * @param fom the modules that the federate's values are encoded by, whichever it brings to the federation
     */
    record Connection(String localSettings, Duration timeout, InstantSource clock, Supplier<List<URL>> fom) {
        public Connection(String localSettings, Duration timeout) {
            this(localSettings, timeout, InstantSource.system(), List::of);
        }
    }
}
