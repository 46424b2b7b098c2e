package org.fomsmith.codegen;

import java.util.List;

/**
 * How a FOM differs from its baseline. Each change is some lines of text, with its impact and its place.
 *
 * @since 1.1
 */
public final class Changes {
    private final List<String> breaking;
    private final List<String> compatible;

    Changes(List<String> breaking, List<String> compatible) {
        this.breaking = breaking;
        this.compatible = compatible;
    }

    /** The changes that break the wire, and then those that break the Java API. */
    public List<String> breaking() {
        return breaking;
    }

    /** The changes that break nothing. */
    public List<String> compatible() {
        return compatible;
    }
}
