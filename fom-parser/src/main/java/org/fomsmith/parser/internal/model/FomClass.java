package org.fomsmith.parser.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object class or an interaction class.
 *
 * @param qualifiedName the name that an RTI knows it by, from the root class on
 * @param parent null for the root class
 * @param members those that this class adds to its parent's
 */
public record FomClass(
        Declaration declaration,
        String qualifiedName,
        @Nullable FomClass parent,
        List<Member> members) {
    public String name() {
        return declaration.name();
    }

    public ClassKind kind() {
        return qualifiedName.startsWith(ClassKind.OBJECT.rootName()) ? ClassKind.OBJECT : ClassKind.INTERACTION;
    }

    /** A root class gets code only if it has members. */
    public boolean hasCode() {
        return parent != null || !members.isEmpty();
    }

    /** The root class, the classes between, and this one. */
    public List<FomClass> lineage() {
        List<FomClass> lineage = new ArrayList<>();
        for (FomClass each = this; each != null; each = each.parent) {
            lineage.add(0, each);
        }
        return lineage;
    }

    /** Inherited members first, so that a member has the same index in every subclass. */
    public List<Member> allMembers() {
        return lineage().stream().flatMap(each -> each.members.stream()).toList();
    }
}
