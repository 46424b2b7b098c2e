package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.fomsmith.rti.ieee1516e.internal.connect.Product;
import org.fomsmith.rti.ieee1516e.internal.connect.Vendor;

/** Recognizes Portico by the name of its factory. */
public final class PorticoProduct implements Product {
    /** For {@link ServiceLoader}. */
    public PorticoProduct() {}

    @Override
    public Map.Entry<String, String> jar() {
        return Map.entry("Portico", "$RTI_HOME/lib/portico.jar");
    }

    @Override
    public Optional<Vendor> adapt(RtiFactory factory, RTIambassador rti) {
        if (!factory.rtiName().equalsIgnoreCase("portico")) {
            return Optional.empty();
        }
        PorticoVersions.checkSupported(factory, rti);
        return Optional.of(Portico.on(rti));
    }
}
