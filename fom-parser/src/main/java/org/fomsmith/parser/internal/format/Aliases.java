package org.fomsmith.parser.internal.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Names that stand for other data types: those that the user sets, and the reference types of IEEE 1516-2025. They are
 * replaced wherever they are used, and their own definitions are dropped.
 */
public final class Aliases {
    private static final Location SETTING = Setting.ALIASES.location();
    static final Set<String> USES = Set.of("dataType", "representation");

    private final Map<String, String> targets = new TreeMap<>();
    private final Set<String> defined = new TreeSet<>();

    private Aliases() {}

    /**
     * The aliases of a FOM.
     *
     * @param rules the user's, each of the form {@code Name = Type}
     * @param builtIn the names of the types that need no definition in these documents
     */
    public static Aliases of(
            List<Element> documents, List<String> rules, Set<String> builtIn, Diagnostics diagnostics) {
        Aliases aliases = new Aliases();

        Set<String> defined = aliases.defined;
        defined.addAll(builtIn);
        for (Element document : documents) {
            for (Element row : document.rows("dataTypes").toList()) {
                defined.add(row.childText("name"));

                if (row.name().equals("referenceDataType")) {
                    aliases.targets.put(row.childText("name"), row.childText("representation"));
                }
            }
        }
        Rules.pairs(rules, SETTING, "Name = Type", diagnostics).forEach((name, target) -> {
            if (defined.contains(target) && !target.equals(name)) {
                aliases.targets.put(name, target);
            } else {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        name + " cannot stand for " + target + ", as no other type has that name."
                                + Suggestion.nearest(target, defined));
            }
        });
        return aliases;
    }

    /** Rules that lead each name straight to its type, and so still hold once the definitions on the way are dropped. */
    public List<String> resolved() {
        Map<String, String> direct = new TreeMap<>();
        targets.keySet().forEach(name -> direct.put(name, resolve(name)));
        direct.values().removeIf(type -> !defined.contains(type) || targets.containsKey(type));
        return Rules.of(direct);
    }

    public Element rewrite(Element element) {
        if (USES.contains(element.name()) && targets.containsKey(element.text())) {
            return Element.leaf(element.name(), resolve(element.text()), element.location());
        }
        return element.children().isEmpty()
                ? element
                : element.withChildren(element.children().stream()
                        .filter(child -> !(child.name().matches(".*Data|referenceDataType")
                                && targets.containsKey(child.childText("name"))))
                        .map(this::rewrite)
                        .toList());
    }

    /** Aliases in a ring end at one of their own names, which is then reported as undefined. */
    private String resolve(String name) {
        String resolved = name;
        for (int step = 0; step < Limits.TYPE_DEPTH; step++) {
            resolved = targets.getOrDefault(resolved, resolved);
        }
        return resolved;
    }
}
