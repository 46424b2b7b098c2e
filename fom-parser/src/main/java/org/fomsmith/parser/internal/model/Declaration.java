package org.fomsmith.parser.internal.model;

import org.fomsmith.parser.internal.diagnostic.Location;

/** What every named thing in a FOM has. The semantics are empty where the FOM gives none. */
public record Declaration(String name, String semantics, Location location) {
    /** This declaration, with the other's semantics if it has none of its own. */
    public Declaration completedBy(Declaration other) {
        return semantics.isEmpty() ? new Declaration(name, other.semantics, location) : this;
    }
}
