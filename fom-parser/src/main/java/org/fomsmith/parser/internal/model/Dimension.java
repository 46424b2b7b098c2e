package org.fomsmith.parser.internal.model;

import java.util.OptionalLong;

/** A dimension for regions. Its coordinates go from 0 up to, but not including, the bound, if the FOM gives one. */
public record Dimension(Declaration declaration, OptionalLong upperBound) {
    public String name() {
        return declaration.name();
    }
}
