package org.fomsmith.parser.internal.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.MemberDefinition;

/** Lays the class trees of several modules over each other. */
final class ClassMerger {
    private final ClassKind kind;
    private final MemberTypes memberTypes;
    private final Diagnostics diagnostics;

    ClassMerger(ClassKind kind, MemberTypes memberTypes, Diagnostics diagnostics) {
        this.memberTypes = memberTypes;
        this.kind = kind;
        this.diagnostics = diagnostics;
    }

    /** Merges the root classes of one or more modules. */
    ClassDefinition root(List<ClassDefinition> roots) {
        return merge(roots, kind.rootName());
    }

    private ClassDefinition merge(List<ClassDefinition> parts, String qualifiedName) {
        Declaration declaration = parts.get(0).declaration();
        Map<String, MemberDefinition> byName = new HashMap<>();
        List<MemberDefinition> members = new ArrayList<>();
        Map<String, List<ClassDefinition>> children = new TreeMap<>();
        for (ClassDefinition part : parts) {
            // The place of a class is where it is defined, and not where a module only names it.
            declaration = members.isEmpty() && !part.members().isEmpty()
                    ? part.declaration().completedBy(declaration)
                    : declaration.completedBy(part.declaration());
            for (MemberDefinition declared : part.members()) {
                MemberDefinition member = memberTypes.apply(qualifiedName, declared);
                MemberDefinition earlier = byName.putIfAbsent(member.name(), member);
                if (earlier == null) {
                    members.add(member);
                } else {
                    checkAgreement(part, member, earlier);
                }
            }
            for (ClassDefinition child : part.children()) {
                children.computeIfAbsent(child.name(), name -> new ArrayList<>())
                        .add(child);
            }
        }
        return new ClassDefinition(
                declaration,
                List.copyOf(members),
                children.values().stream()
                        .map(child ->
                                merge(child, qualifiedName + "." + child.get(0).name()))
                        .toList());
    }

    private void checkAgreement(ClassDefinition owner, MemberDefinition member, MemberDefinition earlier) {
        if (!member.typeInWords().equals(earlier.typeInWords())) {
            diagnostics.add(Conflict.between(
                    "The " + kind.memberWord() + " " + owner.name() + "." + member.name(),
                    member.declaration(),
                    member.typeInWords(),
                    earlier.declaration(),
                    earlier.typeInWords()));
        }
    }
}
