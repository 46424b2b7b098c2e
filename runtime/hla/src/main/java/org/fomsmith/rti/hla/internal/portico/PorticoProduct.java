package org.fomsmith.rti.hla.internal.portico;

import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.connect.Product;
import org.fomsmith.rti.hla.internal.connect.Vendor;

/** Recognizes Portico by the name of its factory. */
public final class PorticoProduct implements Product {
    /** For {@link ServiceLoader}. */
    public PorticoProduct() {}

    @Override
    public Map.Entry<String, String> jar() {
        return Map.entry("Portico", "$RTI_HOME/lib/portico.jar");
    }

    @Override
    public Optional<Vendor> adapt(Api api) {
        if (!api.rtiName().equalsIgnoreCase("portico")) {
            return Optional.empty();
        }
        PorticoVersions.checkSupported(api);
        return Optional.of(new Portico(api));
    }
}
