package org.fomsmith.parser.internal.model;

/** An attribute or a parameter, with the name of its data type. */
public record Member(Declaration declaration, String type, Presence presence) {
    public String name() {
        return declaration.name();
    }
}
