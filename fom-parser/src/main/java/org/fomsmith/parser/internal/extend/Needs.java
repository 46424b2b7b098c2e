package org.fomsmith.parser.internal.extend;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.TypeDefinition;

/** What a FOM's own modules leave open, by which the libraries that it extends are told from other dependencies. */
public final class Needs {
    private final Set<String> undefinedTypes = new TreeSet<>();
    /** The classes that the modules name only to hang subclasses below them. */
    private final Set<String> scaffolding = new HashSet<>();

    /** Those of them that no module describes either. */
    private final SortedSet<String> undescribed = new TreeSet<>();

    private final Set<String> members = new HashSet<>();
    private final Set<String> classes = new HashSet<>();

    /**
     * The needs of some modules and their settings.
     *
     * @param namedInRules types that the user's rules need
     * @param settled types that the user's rules define
     */
    public Needs(List<FomModule> modules, Collection<String> namedInRules, Collection<String> settled) {
        undefinedTypes.addAll(namedInRules);
        modules.forEach(module -> module.typeUses().forEach(use -> undefinedTypes.add(use.value())));
        Set<String> defined = new HashSet<>();
        for (FomModule module : modules) {
            module.types().stream().filter(type -> !type.isExtension()).forEach(type -> defined.add(type.name()));
            module.types().stream()
                    .filter(TypeDefinition::isExtension)
                    .forEach(type -> undefinedTypes.add(type.name()));
        }
        undefinedTypes.removeAll(defined);
        settled.forEach(undefinedTypes::remove);
        undefinedTypes.removeAll(StandardTypes.withLaterEditions().keySet());

        Set<String> withMembers = new HashSet<>();
        Set<String> described = new HashSet<>();
        modules.forEach(module -> module.classes().forEach((name, type) -> {
            classes.add(name);
            if (!type.declaration().semantics().isEmpty()) {
                described.add(name);
            }
            type.members().forEach(member -> members.add(name + "." + member.name()));
            if (!type.members().isEmpty()) {
                withMembers.add(name);
            } else if (!type.children().isEmpty()) {
                scaffolding.add(name);
            }
        }));
        scaffolding.removeAll(withMembers);
        undescribed.addAll(scaffolding);
        undescribed.removeAll(described);
        undescribed.removeIf(name -> !name.contains("."));
    }

    /** Modules that repeat a library's members are a copy of it, and stand alone unless they lack one of its types. */
    public boolean areMetBy(Library library, Libraries below) {
        boolean definesType = Stream.concat(
                        library.whole().types().all().stream().filter(below::lack),
                        library.generated().types().all().stream()
                                .filter(type -> !below.generatedTypes().contains(type.name())))
                .anyMatch(type -> undefinedTypes.contains(type.name()));
        boolean definesClass = Stream.concat(
                        library.whole().allClasses().stream().filter(below::lack),
                        library.generated().allClasses().stream()
                                .filter(type -> !below.generatedClasses().contains(type.qualifiedName())))
                .anyMatch(type -> isUsers(type) && scaffolding.contains(type.qualifiedName()));
        boolean isCopied = library.whole().allClasses().stream()
                .anyMatch(type -> type.members().stream()
                        .anyMatch(member -> members.contains(type.qualifiedName() + "." + member.name())));
        return definesType || (definesClass && !isCopied);
    }

    /** A type or a class that is still open with some libraries. */
    public Optional<String> leftOpenBy(List<Library> libraries) {
        Set<String> known = new HashSet<>();
        for (Library library : libraries) {
            library.whole().allClasses().forEach(each -> known.add(each.qualifiedName()));
            library.whole().types().all().forEach(each -> known.add(each.name()));
        }
        return Stream.concat(undefinedTypes.stream(), undescribed.stream())
                .filter(name -> !known.contains(name))
                .findFirst();
    }

    /** A class that both the modules and a library have. */
    public Optional<FomClass> classSharedWith(Library library, Libraries below) {
        return library.generated().allClasses().stream()
                .filter(type -> isUsers(type)
                        && !below.generatedClasses().contains(type.qualifiedName())
                        && classes.contains(type.qualifiedName()))
                .findFirst();
    }

    /** Every FOM has the roots and the management classes. */
    private static boolean isUsers(FomClass type) {
        return type.parent() != null && !type.declaration().location().equals(StandardTypes.LOCATION);
    }
}
