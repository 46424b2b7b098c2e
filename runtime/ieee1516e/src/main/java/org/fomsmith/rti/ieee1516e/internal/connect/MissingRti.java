package org.fomsmith.rti.ieee1516e.internal.connect;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.RtiException;

/** Tells the user what to put where when there is no RTI. */
final class MissingRti {
    private MissingRti() {}

    static RtiException exception() {
        String jars = Stream.concat(
                        Product.all().stream().map(Product::jar),
                        Stream.of(
                                Map.entry("Pitch pRTI", "$PRTI1516E_HOME/lib/prti1516e.jar"),
                                Map.entry("MAK RTI", "$MAK_RTIDIR/lib/hla.jar")))
                .map(jar -> "  %-11s %s\n".formatted(jar.getKey(), jar.getValue()))
                .collect(joining());
        return new RtiException(
                "No IEEE 1516e RTI is on the class path. Add your RTI's jar to the class path that java starts with:\n"
                        + jars
                        + "To run inside one JVM instead, depend on org.fomsmith:fomsmith-rti-embedded and set -Dfomsmith.rti=embedded.");
    }
}
