package org.fomsmith.parser.internal.extend;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.ObjectModel;

/** Reports each place where a FOM changes a library. Its code would not know of the change, and an RTI refuses a module that repeats a definition with additions. */
public final class Alterations {
    private final Library library;
    private final Diagnostics diagnostics;
    private final Set<String> reported;
    private final Set<String> generatedClasses;

    private Alterations(Library library, Set<String> reported, Diagnostics diagnostics) {
        this.library = library;
        this.reported = reported;
        this.generatedClasses = library.generated().allClasses().stream()
                .map(FomClass::qualifiedName)
                .collect(Collectors.toSet());
        this.diagnostics = diagnostics;
    }

    public static void check(Libraries libraries, ObjectModel whole, Diagnostics diagnostics) {
        Map<String, FomClass> classes = new HashMap<>();
        whole.allClasses().forEach(each -> classes.put(each.qualifiedName(), each));
        // A library holds what those before it have generated, and the first is the one to name.
        Set<String> reported = new HashSet<>();
        for (Library library : libraries.all()) {
            Alterations alterations = new Alterations(library, reported, diagnostics);
            for (FomClass old : library.whole().allClasses()) {
                if (old.hasCode() || library.generated().classes(old.kind()).size() > 1) {
                    alterations.compare(old, requireNonNull(classes.get(old.qualifiedName())));
                }
            }
            library.whole()
                    .types()
                    .all()
                    .forEach(old -> whole.types().find(old.name()).ifPresent(now -> alterations.compare(old, now)));
        }
    }

    /** An alias would give one type of the FOM two encodings, as the library's members keep theirs. */
    public static void checkAliases(Libraries libraries, List<String> aliases, Diagnostics diagnostics) {
        Rules.wellFormed(aliases).keySet().stream()
                .filter(libraries.generatedTypes()::contains)
                .forEach(name -> diagnostics.error(
                        Code.BAD_SETTING,
                        Setting.ALIASES.location(),
                        "A library has generated " + name
                                + " without that alias. Move the rule to the library, or give your own members a type in "
                                + Setting.MEMBERS + "."));
    }

    private void compare(FomClass old, FomClass now) {
        Map<String, String> types = new HashMap<>();
        old.members().forEach(member -> types.put(member.name(), member.type()));
        for (Member member : now.members()) {
            String name = old.kind().memberWord() + " " + old.name() + "." + member.name();
            String type = types.get(member.name());
            if (type == null) {
                report(member.declaration(), "This adds the " + name, "Declare it in a subclass");
            } else if (!type.equals(member.type()) && generatedClasses.contains(old.qualifiedName())) {
                report(
                        member.declaration(),
                        "A module or a rule makes the " + name + " a " + member.type(),
                        "Leave it a " + type);
            }
        }
    }

    private void compare(DataType old, DataType now) {
        if (old instanceof DataType.Enumeration before && now instanceof DataType.Enumeration after) {
            added(before.enumerators(), after.enumerators(), DataType.Enumerator::declaration)
                    .forEach(each -> report(
                            each.declaration(),
                            "This adds the enumerator " + old.name() + "."
                                    + each.declaration().name(),
                            "Leave it out and write of(" + each.values().get(0) + ") in Java"));
        } else if (old instanceof DataType.Variant before && now instanceof DataType.Variant after) {
            added(before.alternatives(), after.alternatives(), DataType.Alternative::declaration)
                    .forEach(each -> report(
                            each.declaration(),
                            "This adds the alternative " + old.name() + "." + each.name(),
                            "Define a variant of your own"));
        } else if (!old.equals(now)
                && library.generated().types().find(old.name()).isPresent()) {
            report(now.declaration(), "A module or a rule changes the data type " + old.name(), "Leave it as it is");
        }
    }

    private static <T> Stream<T> added(List<T> before, List<T> after, Function<T, Declaration> declaration) {
        Set<Declaration> known = before.stream().map(declaration).collect(Collectors.toSet());
        return after.stream().filter(each -> !known.contains(declaration.apply(each)));
    }

    private void report(Declaration place, String change, String way) {
        if (reported.add(place.location() + change)) {
            diagnostics.error(
                    Code.CHANGES_LIBRARY,
                    place.location(),
                    "%s, but the library %s has fixed that definition. %s, or make the change in the library. Or generate all modules here, with %s set to none."
                            .formatted(change, library.name(), way, Setting.LIBRARIES));
        }
    }
}
