package org.fomsmith.rti.embedded.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.embedded.internal.FomModule.ClassDeclaration;
import org.fomsmith.rti.embedded.internal.FomModule.DimensionDeclaration;
import org.jspecify.annotations.Nullable;

/** The classes of a running federation, which grow as federates bring modules. */
final class FederationFom {
    private final Map<String, FomClass> classes = new HashMap<>();

    private final Map<String, DimensionDeclaration> dimensions = new HashMap<>();

    private final ModuleRules rules = new ModuleRules();

    Switches switches() {
        return rules.switches();
    }

    @Nullable
    DimensionDeclaration dimension(String name) {
        return dimensions.get(name);
    }

    @Nullable
    FomClass find(String name) {
        return classes.get(name);
    }

    /** Adds all modules or none. */
    void merge(List<FomModule> modules) {
        rules.admit(modules);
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
}
