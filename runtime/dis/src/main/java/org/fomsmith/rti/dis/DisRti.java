package org.fomsmith.rti.dis;

import org.fomsmith.rti.dis.internal.DisConnection;
import org.fomsmith.rti.dis.internal.DisConnector;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.RtiBackend;

/**
 * DIS over UDP, for federates on RPR 2 or 3. The addresses are given with the builder's {@code localSettings}, such as
 * {@code listen=0.0.0.0:3000 send=192.168.1.255:3000}.
 *
 * @since 1.1
 */
public final class DisRti {
    private DisRti() {}

    /** The back end. Each federate that joins opens sockets of its own. */
    public static RtiBackend create() {
        return new DisConnector();
    }

    /**
     * What a federate has sent and received so far. Call it on the federate's thread.
     *
     * @throws IllegalArgumentException if the federate is on another back end
     */
    public static DisCounts counts(Ambassador federate) {
        if (!(Internals.of(federate, Rti.class) instanceof DisConnection connection)) {
            throw new IllegalArgumentException("\"" + federate.name() + "\" is not on DIS");
        }
        return new DisCounts(connection.tally());
    }
}
