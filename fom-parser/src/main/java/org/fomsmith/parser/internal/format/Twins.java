package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Settles between files that say the same in different formats. A type that XML states wins over one that is assumed for
 * an OMT file, and either wins over none. Definitions of equal standing are left for the merge to compare.
 */
public final class Twins {
    private static final List<String> DELIVERY = List.of("transportation", "order", "dimensions");

    private enum Standing {
        UNTYPED,
        ASSUMED,
        STATED
    }

    private record Occurrence(Element member, Standing standing) {}

    /** By the member's qualified name. */
    private final Map<String, List<Occurrence>> occurrences = new HashMap<>();

    private Twins() {}

    public static List<Document> settle(List<Document> documents) {
        Twins twins = new Twins();
        Set<String> stated = new HashSet<>(StandardTypes.all().keySet());
        for (Document document : documents) {
            withMembers(document, twins::note);
            if (!document.fromOmt()) {
                document.root().rows("dataTypes").forEach(row -> stated.add(row.childText("name")));
            }
        }
        return documents.stream()
                .map(document -> withMembers(document, twins::winner))
                .map(document ->
                        document.fromOmt() ? document.withRoot(withoutTypes(stated, document.root())) : document)
                .toList();
    }

    private Element note(String name, Occurrence occurrence) {
        occurrences.computeIfAbsent(name, key -> new ArrayList<>()).add(occurrence);
        return occurrence.member();
    }

    /** An OMT file often leaves transportation and order to its FED file, so the winner takes what it lacks from the others. */
    private Element winner(String name, Occurrence own) {
        List<Occurrence> all = occurrences.getOrDefault(name, List.of());
        if (all.stream().allMatch(each -> each.standing() == own.standing())) {
            return own.member();
        }
        Occurrence best = Collections.max(all, Comparator.comparing(Occurrence::standing));
        Element member = (best.standing() == own.standing() ? own : best).member();
        List<Element> content = new ArrayList<>(member.children());
        DELIVERY.stream()
                .filter(property -> member.child(property).isEmpty())
                .forEach(property -> all.stream()
                        .flatMap(each -> each.member().child(property).stream())
                        .findFirst()
                        .ifPresent(content::add));
        return member.withChildren(content);
    }

    private static Document withMembers(Document document, BiFunction<String, Occurrence, Element> replacement) {
        return document.withRoot(withMembers(document.root(), "", document.fromOmt(), replacement));
    }

    private static Element withMembers(
            Element element, String owner, boolean fromOmt, BiFunction<String, Occurrence, Element> replacement) {
        return switch (element.name()) {
            case "attribute", "parameter" -> {
                boolean untyped = new Text(element.childText("dataType"), element.location()).isAbsent();
                Standing standing = untyped ? Standing.UNTYPED : fromOmt ? Standing.ASSUMED : Standing.STATED;
                yield replacement.apply(owner + "." + element.childText("name"), new Occurrence(element, standing));
            }
            case "objectModel", "objects", "interactions", "objectClass", "interactionClass" -> {
                String name = element.name().endsWith("Class") ? owner + "." + element.childText("name") : "";
                yield element.withChildren(element.children().stream()
                        .map(child -> withMembers(child, name, fromOmt, replacement))
                        .toList());
            }
            default -> element;
        };
    }

    /** Drops the named types, and then those that were made up only for what is gone. */
    private static Element withoutTypes(Set<String> names, Element root) {
        Element current = withRows(root, row -> !names.contains(row.childText("name")));
        while (true) {
            Set<String> used = new HashSet<>();
            collectUses(current, used);
            Predicate<Element> needed =
                    row -> row.child(OmtBaseTypes.MADE_UP).isEmpty() || used.contains(row.childText("name"));
            if (current.rows("dataTypes").allMatch(needed)) {
                return current;
            }
            current = withRows(current, needed);
        }
    }

    private static Element withRows(Element root, Predicate<Element> kept) {
        List<Element> sections = new ArrayList<>(root.children());
        sections.removeIf(section -> section.name().equals("dataTypes"));
        Element table =
                Element.parent("table", root.rows("dataTypes").filter(kept).toList(), root.location());
        sections.add(Element.parent("dataTypes", List.of(table), root.location()));
        return root.withChildren(sections);
    }

    private static void collectUses(Element element, Set<String> used) {
        if (Aliases.USES.contains(element.name())) {
            used.add(element.text());
        }
        element.children().forEach(child -> collectUses(child, used));
    }
}
