package org.fomsmith.parser.internal.merge;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.MemberDefinition;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;

/** The definitions of all modules and of the standard MIM, each once. */
public record MergedFom(
        ClassDefinition objectRoot,
        ClassDefinition interactionRoot,
        Map<String, TypeDefinition> types,
        List<Dimension> dimensions,
        Map<Tag.Kind, List<Text>> tagTypes,
        MemberTypes memberTypes) {

    /**
     * Merges modules in the order given, which decides only the order of members and which semantics are kept.
     *
     * @param members the user's rules for the types of single members
     * @param ownCodecs the types that the user encodes, which need no definition
     */
    public static MergedFom of(
            List<FomModule> modules, List<String> members, Set<String> ownCodecs, Diagnostics diagnostics) {
        Map<String, TypeDefinition> types =
                new TreeMap<>(new TypeMerger(diagnostics).merge(all(modules, FomModule::types)));
        Set<String> usable = new HashSet<>(types.keySet());
        usable.addAll(ownCodecs);
        MemberTypes memberTypes = MemberTypes.of(members, modules, usable, diagnostics);
        ClassDefinition objects =
                new ClassMerger(ClassKind.OBJECT, memberTypes, diagnostics).root(all(modules, FomModule::objectRoots));
        ClassDefinition interactions = new ClassMerger(ClassKind.INTERACTION, memberTypes, diagnostics)
                .root(all(modules, FomModule::interactionRoots));
        Stream.of(all(modules, FomModule::typeUses).stream(), memberTypes(objects), memberTypes(interactions))
                .flatMap(Function.identity())
                .filter(use -> ownCodecs.contains(use.value()))
                .forEach(use -> types.putIfAbsent(
                        use.value(), new TypeDefinition.Undefined(new Declaration(use.value(), "", use.location()))));
        Map<Tag.Kind, List<Text>> tags = Map.of(
                Tag.Kind.UPDATE, declared(modules, FomModule::updateTag),
                Tag.Kind.INTERACTION, declared(modules, FomModule::interactionTag),
                Tag.Kind.DELETE, declared(modules, FomModule::deleteTag));
        return new MergedFom(
                objects,
                interactions,
                Collections.unmodifiableMap(types),
                distinct(all(modules, FomModule::dimensions), diagnostics),
                tags,
                memberTypes);
    }

    private static Stream<Text> memberTypes(ClassDefinition tree) {
        return Stream.concat(
                tree.members().stream().map(MemberDefinition::type),
                tree.children().stream().flatMap(MergedFom::memberTypes));
    }

    private static List<Text> declared(List<FomModule> modules, Function<FomModule, Text> tag) {
        return modules.stream().map(tag).filter(type -> !type.isAbsent()).toList();
    }

    /** In the order of their names. Of two bounds the first is kept. */
    private static List<Dimension> distinct(List<Dimension> dimensions, Diagnostics diagnostics) {
        Map<String, Dimension> byName = new TreeMap<>();
        for (Dimension dimension : dimensions) {
            Dimension known = byName.merge(
                    dimension.name(),
                    dimension,
                    (first, next) -> first.upperBound().isPresent() ? first : next);
            if (dimension.upperBound().isPresent() && !dimension.upperBound().equals(known.upperBound())) {
                diagnostics.warning(
                        Code.CONFLICTING_DEFINITION,
                        dimension.declaration().location(),
                        "The dimension " + dimension.name() + " has another upper bound at "
                                + known.declaration().location() + ", which is used. An RTI may refuse these modules.");
            }
        }
        return List.copyOf(byName.values());
    }

    private static <T> List<T> all(List<FomModule> modules, Function<FomModule, List<T>> part) {
        return modules.stream().flatMap(module -> part.apply(module).stream()).toList();
    }
}
