package org.fomsmith.rti.hla13.internal;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.connect.MissingRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.PortExports;
import org.fomsmith.runtime.internal.port.Rti;
import org.jspecify.annotations.Nullable;

/** Connects to an RTI on the class path that has the Java API of HLA 1.3. */
public final class Hla13Connector implements Connector {
    static {
        PortExports.shareWith(Edition.class);
    }

    private final @Nullable String factoryClass;

    public Hla13Connector() {
        this.factoryClass = null;
    }

    public Hla13Connector(String factoryClass) {
        this.factoryClass = requireNonNull(factoryClass, "factoryClass");
    }

    @Override
    public String name() {
        return "hla13";
    }

    @Override
    public Rti connect(Connection settings) {
        if (MissingRti.lacks("hla.rti.jlc.RtiFactoryFactory", Hla13Connector.class)) {
            throw MissingRti.exception("HLA 1.3", List.of());
        }
        return Hla13Api.connect(factoryClass, settings);
    }
}
