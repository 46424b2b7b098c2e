package org.fomsmith.parser.internal.merge;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.xml.Element;

/** Finds modules that use another's data types without declaring it as a dependency. They break where they are loaded alone. */
public final class Dependencies {
    private final List<FomModule> modules;
    /** How many of the modules, from the first on, are those of libraries. */
    private final int ofLibraries;
    /** The modules that define each type. */
    private final Map<String, Set<Integer>> definers = new HashMap<>();
    /** The modules that each module names. */
    private final List<List<Integer>> declared;

    private Dependencies(List<FomModule> modules, int ofLibraries) {
        this.ofLibraries = ofLibraries;
        this.modules = modules;
        for (int i = 0; i < modules.size(); i++) {
            for (TypeDefinition type : modules.get(i).types()) {
                definers.computeIfAbsent(type.name(), name -> new TreeSet<>()).add(i);
            }
        }
        definers.keySet().removeAll(StandardTypes.withLaterEditions().keySet());
        List<String> titles = modules.stream()
                .map(each -> letters(titleOf(each)) + " " + letters(each.name()))
                .toList();
        this.declared = modules.stream()
                .map(module -> identifications(module).stream()
                        .flatMap(wanted -> IntStream.range(0, titles.size())
                                .filter(i -> titles.get(i).contains(wanted))
                                .boxed())
                        .toList())
                .toList();
    }

    /** A set in which no module declares a dependency does not keep that custom, and is not checked. */
    public static void check(List<FomModule> libraries, List<FomModule> own, Diagnostics diagnostics) {
        if (own.stream().anyMatch(module -> !identifications(module).isEmpty())) {
            List<FomModule> modules =
                    Stream.concat(libraries.stream(), own.stream()).toList();
            Dependencies dependencies = new Dependencies(modules, libraries.size());
            IntStream.range(libraries.size(), modules.size()).forEach(i -> dependencies.check(i, diagnostics));
        }
    }

    private void check(int user, Diagnostics diagnostics) {
        FomModule module = modules.get(user);
        Set<Integer> known = reachedFrom(user);
        for (Text use : module.typeUses()) {
            Set<Integer> defining = definers.getOrDefault(use.value(), Set.of());
            // A twin in another format has taken some definitions over, with their places.
            boolean isOwn =
                    use.location().file().equals(module.document().location().file());
            if (isOwn && !defining.isEmpty() && Collections.disjoint(defining, known)) {
                int needed = defining.iterator().next();
                known.addAll(reachedFrom(needed));
                FomModule other = modules.get(needed);
                diagnostics.warning(
                        Code.UNDECLARED_DEPENDENCY,
                        use.location(),
                        "%s uses the type %s of %s, but does not declare that dependency. Add a <reference> of the type Dependency that identifies \"%s\"."
                                .formatted(module.name(), use, other.name(), titleOf(other)));
            }
        }
    }

    private Set<Integer> reachedFrom(int module) {
        Set<Integer> reached = new HashSet<>();
        Deque<Integer> pending = new ArrayDeque<>(List.of(module));
        while (!pending.isEmpty()) {
            int next = pending.pop();
            if (reached.add(next)) {
                // A packed module no longer names its dependencies, so it stands for all of the libraries.
                pending.addAll(
                        next < ofLibraries
                                ? IntStream.range(0, ofLibraries).boxed().toList()
                                : declared.get(next));
            }
        }
        return reached;
    }

    /** Modules identify each other by a part of the model's name or of the file's, and spell it loosely. */
    private static List<String> identifications(FomModule module) {
        return module.document().descendants("modelIdentification", "reference").stream()
                .filter(reference -> reference.childText("type").equalsIgnoreCase("Dependency"))
                .map(reference -> letters(reference.childText("identification")))
                .filter(identification -> !identification.isEmpty())
                .toList();
    }

    private static String titleOf(FomModule module) {
        return module.document().descendants("modelIdentification", "name").stream()
                .map(Element::text)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(module.name());
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
    }
}
