package org.fomsmith.rti.embedded.internal.fom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.embedded.internal.fom.FomModule.ClassDeclaration;
import org.fomsmith.rti.embedded.internal.fom.FomModule.DimensionDeclaration;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/** The classes of a running federation, which grow as federates bring modules. */
public final class FederationFom {
    private final Map<String, FomClass> classes = new HashMap<>();
    private final Map<String, DimensionDeclaration> dimensions = new HashMap<>();
    private final ModuleRules rules = new ModuleRules();

    public Switches switches() {
        return rules.switches();
    }

    public boolean holds(Range range) {
        DimensionDeclaration dimension = dimensions.get(range.dimension().name());
        return dimension != null && range.upper() <= dimension.upperBound();
    }

    /** The range that a region has in a dimension which it does not name, if any. */
    public @Nullable Interval unspecifiedRangeIn(String name) {
        DimensionDeclaration dimension = dimensions.get(name);
        return dimension == null ? null : dimension.unspecified().orElse(null);
    }

    public @Nullable FomClass find(String name) {
        return classes.get(name);
    }

    /** Adds all modules or none. */
    public void merge(List<HandedModule> handed) {
        List<FomModule> modules = handed.stream().map(FomModuleReader::read).toList();
        rules.admit(modules);
        modules.forEach(module -> module.classes().forEach(this::add));
        modules.forEach(module -> module.dimensions().forEach(each -> dimensions.putIfAbsent(each.name(), each)));
    }

    private void add(ClassDeclaration declaration) {
        FomClass parent = classes.get(declaration.parent());
        classes.computeIfAbsent(declaration.name(), name -> new FomClass(name, parent))
                .declare(declaration.members(), declaration.delivery());
    }
}
