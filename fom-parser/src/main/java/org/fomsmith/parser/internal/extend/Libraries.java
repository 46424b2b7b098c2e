package org.fomsmith.parser.internal.extend;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.module.FomModule;

/** The libraries that a FOM extends, each after those that it extends itself. */
public final class Libraries {
    public static final Libraries NONE = new Libraries(List.of());

    private final List<Library> all;
    private final Set<String> files = new HashSet<>();
    private final Map<String, Integer> memberCounts = new HashMap<>();
    private final Set<String> knownTypes = new HashSet<>();
    private final Set<String> generatedClasses = new HashSet<>();
    private final Set<String> generatedTypes = new HashSet<>();

    public Libraries(List<Library> all) {
        this.all = List.copyOf(all);
        for (Library library : all) {
            library.modules()
                    .forEach(module -> files.add(module.document().location().file()));
            library.whole()
                    .allClasses()
                    .forEach(each -> memberCounts.merge(
                            each.qualifiedName(), each.members().size(), Math::max));
            library.whole().types().all().forEach(type -> knownTypes.add(type.name()));
            library.generated().allClasses().forEach(each -> generatedClasses.add(each.qualifiedName()));
            library.generated().types().all().forEach(type -> generatedTypes.add(type.name()));
        }
    }

    public List<Library> all() {
        return all;
    }

    public List<FomModule> modules() {
        return all.stream().flatMap(library -> library.modules().stream()).toList();
    }

    /** Whether a place is in a library's module. */
    public boolean hold(Location location) {
        return files.contains(location.file());
    }

    /** Whether the FOM's own modules add a class, or a member of it. */
    public boolean lack(FomClass type) {
        return type.members().size() > memberCounts.getOrDefault(type.qualifiedName(), -1);
    }

    public boolean lack(DataType type) {
        return !knownTypes.contains(type.name());
    }

    public Set<String> generatedClasses() {
        return Collections.unmodifiableSet(generatedClasses);
    }

    public Set<String> generatedTypes() {
        return Collections.unmodifiableSet(generatedTypes);
    }
}
