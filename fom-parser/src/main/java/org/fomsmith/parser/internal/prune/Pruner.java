package org.fomsmith.parser.internal.prune;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.extend.Libraries;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.StandardTypes;

/** Cuts a model down to the selected classes, and to the data types that those reach. */
public final class Pruner {
    private Pruner() {}

    /** With no pattern at all, the types that the modules declare are kept too, whether a class uses them or not. What libraries have generated is always kept, and what they have left out only if it is needed. */
    public static ObjectModel prune(
            ObjectModel whole, Selection selection, Libraries libraries, Diagnostics diagnostics) {
        Set<String> kept = new HashSet<>(kept(whole.allClasses(), selection, libraries, diagnostics));
        kept.addAll(libraries.generatedClasses());
        Function<List<FomClass>, List<FomClass>> filter = classes -> classes.stream()
                .filter(each -> kept.contains(each.qualifiedName()))
                .toList();
        List<String> types = new ArrayList<>();
        whole.types().all().stream()
                .map(DataType::name)
                .filter(libraries.generatedTypes()::contains)
                .forEach(types::add);
        filter.apply(whole.allClasses()).forEach(each -> each.members().forEach(member -> types.add(member.type())));
        if (selection.includes().isEmpty() && selection.excludes().isEmpty()) {
            whole.types().all().stream()
                    .filter(type -> !type.declaration().location().equals(StandardTypes.LOCATION))
                    .filter(libraries::lack)
                    .forEach(type -> types.add(type.name()));
        }
        return new ObjectModel(
                filter.apply(whole.objectClasses()),
                filter.apply(whole.interactionClasses()),
                whole.types().reachedFrom(types),
                whole.dimensions(),
                whole.tags());
    }

    private static Set<String> kept(
            List<FomClass> all, Selection selection, Libraries libraries, Diagnostics diagnostics) {
        List<FomClass> included = new ArrayList<>();
        for (String include : selection.includes()) {
            // A wildcard does not bring in the management classes unless it is aimed at them.
            new ClassPattern(include)
                    .select(all, Setting.INCLUDES, diagnostics).stream()
                            .filter(each ->
                                    !isManagement(each) || include.matches(".*HLA(?!(object|interaction)Root).*"))
                            .forEach(included::add);
        }
        all.stream()
                .filter(each -> isManagement(each)
                        ? selection.management()
                        : selection.includes().isEmpty() && libraries.lack(each))
                .forEach(included::add);

        Set<String> excluded = new HashSet<>();
        for (String exclude : selection.excludes()) {
            new ClassPattern(exclude)
                    .select(all, Setting.EXCLUDES, diagnostics)
                    .forEach(each -> excluded.add(each.qualifiedName()));
        }
        return included.stream()
                .map(each ->
                        each.lineage().stream().map(FomClass::qualifiedName).toList())
                .filter(lineage -> Collections.disjoint(lineage, excluded))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    private static boolean isManagement(FomClass candidate) {
        List<FomClass> lineage = candidate.lineage();
        return lineage.size() > 1 && lineage.get(1).name().equals("HLAmanager");
    }
}
