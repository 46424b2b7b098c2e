package org.fomsmith.parser.internal.module;

import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Presence;

/** An attribute, a parameter or a record's field. */
public record MemberDefinition(Declaration declaration, Text type, Presence presence) {

    public MemberDefinition(Declaration declaration, Text type) {
        this(declaration, type, Presence.UNSTATED);
    }

    public String name() {
        return declaration.name();
    }

    public String typeInWords() {
        return type.isAbsent() ? "untyped" : "of type " + type;
    }
}
