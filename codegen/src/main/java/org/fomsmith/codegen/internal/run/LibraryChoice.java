package org.fomsmith.codegen.internal.run;

import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.extend.Needs;
import org.fomsmith.parser.internal.model.FomClass;

/** Chooses the libraries that a FOM extends: those that the user names, or else those of the dependencies that it needs. */
final class LibraryChoice {
    private static final List<String> NONE = List.of("none");

    private final Packages packages;
    private final Reporter reporter;
    private final Diagnostics diagnostics;

    LibraryChoice(Packages packages, Reporter reporter, Diagnostics diagnostics) {
        this.packages = packages;
        this.reporter = reporter;
        this.diagnostics = diagnostics;
    }

    static boolean namesAny(List<String> setting) {
        return !setting.isEmpty() && !setting.equals(NONE);
    }

    List<JavaModel> named(List<String> names) {
        List<JavaModel> chosen = new ArrayList<>();
        for (String name : namesAny(names) ? names : List.<String>of()) {
            try {
                chosen.add(packages.find(name)
                        .orElseThrow(() -> new FaultException(
                                Code.BAD_SETTING,
                                Setting.LIBRARIES.location(),
                                "No dependency has the package " + name + " from Fomsmith 1.1 or later."
                                        + Suggestion.nearest(name, packages.names()))));
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        return compatible(chosen);
    }

    /** A library that cannot be read is passed over with a note, as the FOM may well not need it. */
    List<JavaModel> needed(Collection<String> candidates, Needs needs) {
        List<JavaModel> chosen = new ArrayList<>();
        List<JavaModel> others = new ArrayList<>();
        for (String name : candidates) {
            try {
                packages.find(name)
                        .ifPresent(library ->
                                (needs.areMetBy(library.asLibrary(), library.below()) ? chosen : others).add(library));
            } catch (FaultException e) {
                reporter.info().accept("Passed over: " + e.diagnostic());
            }
        }
        if (chosen.isEmpty()) {
            others.forEach(library -> needs.classSharedWith(library.asLibrary())
                    .ifPresent(shared -> reporter.info()
                            .accept("The library " + library.packageName() + " has generated " + shared.name()
                                    + " too. To use its classes and not generate them again, name it in "
                                    + Setting.LIBRARIES + ".")));
        }
        return compatible(chosen);
    }

    /** Two libraries that have each generated a class or a type leave no one Java type for it. */
    private List<JavaModel> compatible(List<JavaModel> libraries) {
        Map<String, Generated> first = new HashMap<>();
        for (JavaModel library : libraries) {
            for (Map.Entry<String, TypeName> each : javaTypes(library).entrySet()) {
                Generated other = first.computeIfAbsent(
                        each.getKey(), name -> new Generated(library.packageName(), each.getValue()));
                if (!other.javaType().equals(each.getValue())) {
                    diagnostics.error(
                            Code.BAD_SETTING,
                            Setting.LIBRARIES.location(),
                            "The libraries " + other.library() + " and " + library.packageName()
                                    + " have each generated " + each.getKey()
                                    + ". Name the one to extend, or have one of them extend the other.");
                    return List.of();
                }
            }
        }
        return libraries;
    }

    private record Generated(String library, TypeName javaType) {}

    private static Map<String, TypeName> javaTypes(JavaModel library) {
        Map<String, TypeName> types = new LinkedHashMap<>();
        library.model().allClasses().stream()
                .filter(FomClass::hasCode)
                .forEach(each -> types.put(
                        "the class " + each.qualifiedName(),
                        library.names().tree(each).of(each)));
        library.model()
                .types()
                .all()
                .forEach(type ->
                        types.put("the type " + type.name(), library.forms().memberType(type.name())));
        return types;
    }
}
