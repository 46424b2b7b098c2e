package org.fomsmith.codegen.internal.diff;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.fomsmith.parser.internal.diagnostic.Location;

/**
 * One difference between two versions of a FOM.
 *
 * @param location in the newer version, or in the baseline for what has been removed
 * @param reached the attributes and parameters whose values it affects
 */
public record Change(Impact impact, Location location, String description, List<String> reached) {
    /** Whom a change harms. */
    public enum Impact {
        /** Federates on the two versions misread or miss each other's data. */
        WIRE("Breaks the wire"),
        /** Code that was written against the baseline no longer compiles. */
        API("Breaks the Java API"),
        NONE("Compatible");

        private final String label;

        Impact(String label) {
            this.label = label;
        }
    }

    public boolean breaks() {
        return impact != Impact.NONE;
    }

    @Override
    public String toString() {
        return impact.label + ": " + description + "\n    at " + location
                + reached.stream().map(member -> "\n    reaches " + member).collect(joining());
    }
}
