package org.fomsmith.rti.hla.internal.connect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.fomsmith.rti.hla.internal.api.Api;

/**
 * A make of RTI that needs strategies of its own. They are found through {@link ServiceLoader}, so that nothing else has to name one.
 */
public interface Product {
    /** Its name, and where an installation keeps its jar. */
    Map.Entry<String, String> jar();

    /** Its strategies for a new connection, if the RTI is this product. */
    Optional<Vendor> adapt(Api api);

    static List<Product> all() {
        return ServiceLoader.load(Product.class, Product.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
