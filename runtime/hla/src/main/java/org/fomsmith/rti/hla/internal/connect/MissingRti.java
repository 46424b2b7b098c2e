package org.fomsmith.rti.hla.internal.connect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.RtiException;

/** Tells the user what to put where when there is no RTI. */
public final class MissingRti {
    private MissingRti() {}

    /** The other products are by name, each with where an installation keeps its jar. */
    public static RtiException exception(String edition, List<Map.Entry<String, String>> others) {
        String jars = Stream.concat(Product.all().stream().map(Product::jar), others.stream())
                .map(jar -> "  %-11s %s\n".formatted(jar.getKey(), jar.getValue()))
                .collect(joining());
        return new RtiException(
                "No " + edition
                        + " RTI is on the class path. Add your RTI's jar to the class path that java starts with:\n"
                        + jars
                        + "The fomsmith command takes the jar from the variable RTI_HOME or FOMSMITH_CLASSPATH.\n"
                        + "To run inside one JVM instead, depend on org.fomsmith:fomsmith-rti-embedded and set -Dfomsmith.rti=embedded.");
    }

    /** A connector must load without its API, so that the absence of that gets a message and not a linkage error. */
    public static boolean lacks(String apiClass, Class<?> connector) {
        try {
            Class.forName(apiClass, false, connector.getClassLoader());
            return false;
        } catch (ClassNotFoundException e) {
            return true;
        } catch (UnsupportedClassVersionError e) {
            throw new RtiException(
                    "The RTI on the class path needs a newer Java than "
                            + Runtime.version().feature() + ".",
                    e);
        }
    }
}
