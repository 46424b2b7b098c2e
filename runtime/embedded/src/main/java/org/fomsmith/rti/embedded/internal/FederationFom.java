package org.fomsmith.rti.embedded.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fomsmith.rti.embedded.internal.FomModule.ClassDeclaration;
import org.fomsmith.rti.embedded.internal.FomModule.DimensionDeclaration;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The classes of a running federation, which grow as federates bring modules. */
final class FederationFom {
    private final Map<String, FomClass> classes = new HashMap<>();

    private final Map<String, DimensionDeclaration> dimensions = new HashMap<>();

    @Nullable
    DimensionDeclaration dimension(String name) {
        return dimensions.get(name);
    }

    @Nullable
    FomClass find(String name) {
        return classes.get(name);
    }

    /** Adds all modules or none. As in the standard, a class may be repeated only with all its members or with none. */
    void merge(List<FomModule> modules) {
        Map<String, Set<String>> members = new HashMap<>();
        classes.forEach((name, type) -> members.put(name, type.ownMembers.keySet()));
        for (FomModule module : modules) {
            for (ClassDeclaration declaration : module.classes()) {
                Set<String> known = members.getOrDefault(declaration.name(), Set.of());
                Set<String> given = declaration.members().keySet();
                if (known.isEmpty()) {
                    members.put(declaration.name(), given);
                } else if (!given.isEmpty() && !given.equals(known)) {
                    throw inconsistent(module, declaration.name(), known, given);
                }
            }
        }
        modules.forEach(module -> module.classes().forEach(this::add));
        modules.forEach(module -> module.dimensions().forEach(each -> dimensions.putIfAbsent(each.name(), each)));
    }

    private void add(ClassDeclaration declaration) {
        String name = declaration.name();
        FomClass parent = classes.get(declaration.parent());
        FomClass type = classes.computeIfAbsent(name, unused -> new FomClass(name, parent));
        declaration
                .members()
                .forEach((member, delivery) ->
                        type.ownMembers.computeIfAbsent(member, key -> new FomClass.Member(key, delivery)));
        // A module may repeat a class only to hang its own below it.
        if (type.delivery.equals(Delivery.PLAIN)) {
            type.delivery = declaration.delivery();
        }
    }

    private static RtiException inconsistent(FomModule module, String name, Set<String> known, Set<String> given) {
        Set<String> differing = new TreeSet<>(known);
        differing.addAll(given);
        differing.removeIf(member -> known.contains(member) && given.contains(member));
        return new RtiException("The FOM module " + module.source() + " and the federation disagree on whether " + name
                + " has " + differing + ". To use the federation's FOM as it is, join with fomModules(List.of()).");
    }
}
