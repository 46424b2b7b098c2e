package org.fomsmith.parser.internal.module;

import org.fomsmith.parser.internal.diagnostic.Location;

/** A value as a module gives it. Where the module gives none it is empty, and placed at its parent element. */
public record Text(String value, Location location) {
    /** Whether the value is missing, or the OMT's "NA". */
    public boolean isAbsent() {
        return value.isEmpty() || value.equalsIgnoreCase("NA") || value.equalsIgnoreCase("N/A");
    }

    @Override
    public String toString() {
        return value;
    }
}
