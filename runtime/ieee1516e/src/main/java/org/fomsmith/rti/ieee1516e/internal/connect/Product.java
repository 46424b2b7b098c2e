package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A make of RTI that needs strategies of its own. They are found through {@link ServiceLoader}, so that nothing else has to name one. An
 * implementation must load without the standard API.
 */
public interface Product {
    /** Its name, and where an installation keeps its jar. */
    Map.Entry<String, String> jar();

    /** Its strategies for a new connection, if the factory is this product's. */
    Optional<Vendor> adapt(RtiFactory factory, RTIambassador rti);

    static List<Product> all() {
        return ServiceLoader.load(Product.class, Product.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
