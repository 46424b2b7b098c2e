package org.fomsmith.rti.hla13;

import org.fomsmith.rti.hla13.internal.Hla13Connector;
import org.fomsmith.runtime.rti.RtiBackend;

/**
 * The HLA 1.3 RTI whose jar is on the class path, of whichever make. It is looked for when a federate joins.
 *
 * @since 1.1
 */
public final class Hla13Rti {
    private Hla13Rti() {}

    /** The RTI that {@code hla.rti.jlc.RtiFactoryFactory} gives by default. Joining fails if there is none. */
    public static RtiBackend find() {
        return new Hla13Connector();
    }

    /** One of several RTIs on the class path, by the name of its class that implements {@code hla.rti.jlc.RtiFactory}. */
    public static RtiBackend named(String factoryClass) {
        return new Hla13Connector(factoryClass);
    }
}
