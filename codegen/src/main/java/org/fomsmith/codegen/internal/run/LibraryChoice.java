package org.fomsmith.codegen.internal.run;

import com.palantir.javapoet.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
        if (names.size() > 1 && names.containsAll(NONE)) {
            diagnostics.error(Code.BAD_SETTING, Setting.LIBRARIES.location(), "Write either none or packages.");
            return chosen;
        }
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

    /**
     * What cannot be read is an error only if the modules leave something open, which it may define.
     *
     * @param candidates the packages of the dependencies
     * @param missing the dependencies that are not there
     */
    List<JavaModel> needed(Set<String> candidates, List<Path> missing, Needs needs) {
        List<String> unusable = new ArrayList<>(
                missing.stream().map(jar -> jar + " is not there.").toList());
        List<JavaModel> usable = readable(candidates, unusable::add);
        List<JavaModel> chosen =
                usable.stream().filter(library -> meets(library, needs)).toList();
        Optional<String> open =
                needs.leftOpenBy(chosen.stream().map(JavaModel::asLibrary).toList());
        for (String reason : unusable) {
            if (open.isPresent()) {
                diagnostics.error(
                        Code.BAD_LIBRARY,
                        Setting.LIBRARIES.location(),
                        "The modules do not define " + open.get() + ", which a dependency may. " + reason
                                + " If they need none, write none here.");
            } else {
                reporter.info().accept("Passed over: " + reason);
            }
        }
        if (chosen.isEmpty()) {
            usable.forEach(library -> pointOut(library, needs));
        }
        if (open.isPresent()) {
            readable(
                            packages.names().stream()
                                    .filter(name -> !candidates.contains(name))
                                    .toList(),
                            reason -> {})
                    .stream()
                    .filter(neighbour -> meets(neighbour, needs))
                    .forEach(neighbour -> pointOut(neighbour, needs));
        }
        return compatible(chosen);
    }

    private List<JavaModel> readable(Collection<String> names, Consumer<String> onUnusable) {
        List<JavaModel> libraries = new ArrayList<>();
        for (String name : names) {
            try {
                packages.find(name).ifPresent(libraries::add);
            } catch (FaultException e) {
                onUnusable.accept(
                        e.diagnostic().location() + ": " + e.diagnostic().message());
            }
        }
        return libraries;
    }

    private static boolean meets(JavaModel library, Needs needs) {
        return needs.areMetBy(library.asLibrary(), library.below());
    }

    private void pointOut(JavaModel library, Needs needs) {
        needs.classSharedWith(library.asLibrary(), library.below())
                .ifPresent(shared -> reporter.info()
                        .accept("The package " + library.packageName() + " has generated " + shared.name()
                                + " too. To use its classes and not generate them again, name it in "
                                + Setting.LIBRARIES + "."));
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
