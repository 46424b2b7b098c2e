package org.fomsmith.parser.internal.module;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.xml.Element;

/**
 * One file of a FOM.
 *
 * @param name the file's name without its folder
 * @param document the file's whole content, for packing
 * @param objectRoots HLAobjectRoot, or nothing where the module has no object classes
 * @param updateTag the data type of the tag on updates
 * @param interactionTag the data type of the tag on interactions
 * @param deleteTag the data type of the tag on deletions
 */
public record FomModule(
        String name,
        Element document,
        List<ClassDefinition> objectRoots,
        List<ClassDefinition> interactionRoots,
        List<TypeDefinition> types,
        List<Dimension> dimensions,
        Text updateTag,
        Text interactionTag,
        Text deleteTag) {
    /** The classes of both trees, by qualified name. One that the module gives several times has all its members. */
    public Map<String, ClassDefinition> classes() {
        Map<String, ClassDefinition> classes = new LinkedHashMap<>();
        Stream.concat(objectRoots.stream(), interactionRoots.stream())
                .forEach(root -> collect(root.name(), root, classes));
        return classes;
    }

    private static void collect(String qualifiedName, ClassDefinition type, Map<String, ClassDefinition> classes) {
        classes.merge(
                qualifiedName,
                type,
                (first, next) -> new ClassDefinition(
                        first.declaration(),
                        Stream.concat(first.members().stream(), next.members().stream())
                                .toList(),
                        Stream.concat(first.children().stream(), next.children().stream())
                                .toList()));
        type.children().forEach(child -> collect(qualifiedName + "." + child.name(), child, classes));
    }

    /** Each place where a member or a data type names a type. */
    public List<Text> typeUses() {
        return Stream.concat(
                        classes().values().stream()
                                .flatMap(each -> each.members().stream())
                                .map(MemberDefinition::type),
                        types.stream().flatMap(type -> type.references().stream()))
                .filter(use -> !use.isAbsent())
                .toList();
    }
}
