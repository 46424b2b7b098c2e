package org.fomsmith.codegen.internal.names;

import com.palantir.javapoet.ClassName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** A library's names, and what it has generated under them. */
    public record Given(JavaNames names, ObjectModel generated) {}

    /** What libraries have generated keeps its names. Each comes after those that it extends. */
    public static JavaNames of(ObjectModel whole, String packageName, Renames renames, List<Given> libraries) {
        Map<String, ClassNames> classes = new HashMap<>();
        Map<String, TypeNames> types = new HashMap<>();
        Set<String> dimensions = new HashSet<>();
        for (Given library : libraries) {
            library.generated().allClasses().stream()
                    .filter(FomClass::hasCode)
                    .forEach(each -> classes.putIfAbsent(
                            each.qualifiedName(), library.names().tree(each)));
            library.generated()
                    .types()
                    .all()
                    .forEach(type ->
                            types.putIfAbsent(type.name(), library.names().types()));
            library.generated().dimensions().forEach(each -> dimensions.add(each.name()));
        }
        List<Dimension> added = whole.dimensions().stream()
                .filter(each -> !dimensions.contains(each.name()))
                .toList();
        String last = packageName.substring(packageName.lastIndexOf('.') + 1);
        return new JavaNames(
                ClassName.get(packageName, typeName(last, "Fom")),
                new ClassNames(whole.objectClasses(), packageName + ".objects", "Object", renames, classes),
                new ClassNames(
                        whole.interactionClasses(), packageName + ".interactions", "Interaction", renames, classes),
                new TypeNames(whole.types(), packageName + ".types", renames, types),
                Scope.ofMembers("FOM").claimAll(added, Dimension::name, each -> Words.constant(each.name())));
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
