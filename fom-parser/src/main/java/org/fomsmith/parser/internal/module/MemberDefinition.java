package org.fomsmith.parser.internal.module;

import org.fomsmith.parser.internal.model.Declaration;

/** An attribute, a parameter or a record's field. */
public record MemberDefinition(Declaration declaration, Text type) {
    public String name() {
        return declaration.name();
    }

    public String typeInWords() {
        return type.isAbsent() ? "untyped" : "of type " + type;
    }
}
