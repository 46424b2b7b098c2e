package org.fomsmith.codegen.internal.names;

import com.palantir.javapoet.ClassName;
import java.util.Map;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;

/** Every Java name for one FOM. They are chosen from the whole FOM, so that selecting classes changes none. */
public record JavaNames(
        ClassName fom,
        ClassNames objects,
        ClassNames interactions,
        TypeNames types,
        Map<Dimension, String> dimensions) {
    public static JavaNames of(ObjectModel whole, String packageName, Renames renames) {
        String last = packageName.substring(packageName.lastIndexOf('.') + 1);
        return new JavaNames(
                ClassName.get(packageName, typeName(last, "Fom")),
                new ClassNames(whole.objectClasses(), packageName + ".objects", "Object", renames),
                new ClassNames(whole.interactionClasses(), packageName + ".interactions", "Interaction", renames),
                new TypeNames(whole.types(), packageName + ".types", renames),
                Scope.ofMembers("FOM")
                        .claimAll(whole.dimensions(), Dimension::name, each -> Words.constant(each.name())));
    }

    /** The names in the tree that a class belongs to. */
    public ClassNames tree(FomClass fomClass) {
        return fomClass.kind() == ClassKind.OBJECT ? objects : interactions;
    }

    /** A type's name, with a word for its kind added where it cannot stand alone: Process gives ProcessObject. */
    static String typeName(String fomName, String kind) {
        String name = Words.typeName(fomName, kind);
        return Reserved.isTypeName(name) ? name + kind : name;
    }
}
