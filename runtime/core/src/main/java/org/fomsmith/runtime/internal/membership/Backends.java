package org.fomsmith.runtime.internal.membership;

import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.rti.RtiException;

/** Chooses the back end of a federate that was given none. */
public final class Backends {
    private static final String PROPERTY = "fomsmith.rti";

    private Backends() {}

    public static Connector fromClassPath() {
        return choose(all(), System.getProperty(PROPERTY, "").strip());
    }

    /** Those on the class path, by their names. */
    public static Map<String, Connector> all() {
        Map<String, Connector> found = new TreeMap<>();
        try {
            ServiceLoader.load(Connector.class, Connector.class.getClassLoader())
                    .forEach(connector -> found.putIfAbsent(connector.name(), connector));
        } catch (IllegalAccessError e) {
            throw new RtiException(
                    "The runtime is on the module path, but a back end is on the class path. In module-info.java, require"
                            + " org.fomsmith.rti.embedded or org.fomsmith.rti.ieee1516e.",
                    e);
        }
        return found;
    }

    private static Connector choose(Map<String, Connector> found, String wanted) {
        Connector named = found.get(wanted);
        if (named != null) {
            return named;
        }
        String artifacts = "org.fomsmith:fomsmith-rti-embedded (\"embedded\", inside one JVM),"
                + " fomsmith-rti-1516e (\"1516e\", for Portico, Pitch or MAK), fomsmith-rti-hla13 (\"hla13\") or fomsmith-rti-dis (\"dis\")";
        if (!wanted.isEmpty()) {
            throw new RtiException("The system property " + PROPERTY + " asks for \"" + wanted
                    + "\", but the back ends on the class path are " + found.keySet() + ". They come from " + artifacts
                    + ".");
        }
        if (found.isEmpty()) {
            throw new RtiException("No RTI back end is on the class path. Add the dependency " + artifacts + ".");
        }
        if (found.size() > 1) {
            throw new RtiException("The back ends " + found.keySet() + " are on the class path. Choose one with -D"
                    + PROPERTY + "=<name>, or give one to the builder's rti().");
        }
        return found.values().iterator().next();
    }
}
