package org.fomsmith.parser.internal.module;

import java.util.List;
import org.fomsmith.parser.internal.model.Declaration;

/** An object or interaction class, with the attributes or parameters that it adds. */
public record ClassDefinition(Declaration declaration, List<MemberDefinition> members, List<ClassDefinition> children) {
    public String name() {
        return declaration.name();
    }
}
