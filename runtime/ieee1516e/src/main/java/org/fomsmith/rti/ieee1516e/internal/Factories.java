package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.RtiFactory;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Finds the RTI's factory, as the standard's RtiFactoryFactory does, but without guessing among several. */
final class Factories {
    private Factories() {}

    static RtiFactory find(@Nullable String wanted, Supplier<RtiException> missing) {
        Map<String, RtiFactory> found = new TreeMap<>();
        try {
            ServiceLoader.load(RtiFactory.class, RtiFactory.class.getClassLoader())
                    .forEach(factory -> found.putIfAbsent(factory.rtiName(), factory));
        } catch (ServiceConfigurationError e) {
            throw new RtiException("An RTI is on the class path, but cannot be loaded: " + e.getMessage(), e);
        }
        if (found.isEmpty()) {
            throw missing.get();
        }
        RtiFactory factory = wanted == null && found.size() == 1
                ? found.values().iterator().next()
                : found.get(String.valueOf(wanted));
        if (factory == null) {
            throw new RtiException(
                    (wanted == null ? "Several RTIs are on the class path" : "No RTI is named \"" + wanted + "\"")
                            + ". Give the builder's rti() Ieee1516eRti.named(name) with one of " + found.keySet()
                            + ".");
        }
        return factory;
    }
}
