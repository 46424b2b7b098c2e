package org.fomsmith.parser.internal.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.xml.Element;

/**
 * IEEE 1516-2000 keeps in XML attributes what 1516-2010 keeps in child elements. This moves them, element by element, so it
 * also serves files that mix the two styles and leaves later formats as they are.
 */
final class Ieee2000 {
    /** Sections whose XML attributes mean something else, in every format. */
    private static final Set<String> UNCHANGED = Set.of("modelIdentification", "serviceUtilization");

    private static final Map<String, String> RENAMED =
            Map.of("values", "value", "synchronization", "synchronizationPoint", "description", "semantics");

    private static final Pattern NOTES = Pattern.compile("notes|noteReferences|.*Notes");

    private Ieee2000() {}

    static Element upgrade(Element root) {
        List<Element> sections = new ArrayList<>();
        if (root.child("modelIdentification").isEmpty()) {
            sections.add(Element.parent(
                    "modelIdentification",
                    leaves(root, Set.of("name", "version", "purpose", "other")::contains),
                    root.location()));
        }
        for (Element section : root.children()) {
            sections.add(
                    UNCHANGED.contains(section.name())
                            ? section
                            : section.name().equals("switches") ? switches(section) : element(section));
        }
        return root.withChildren(sections);
    }

    private static Element element(Element old) {
        List<Element> children = new ArrayList<>();
        for (Element leaf : leaves(
                old, name -> old.child(name).isEmpty() && !NOTES.matcher(name).matches())) {
            children.add(
                    switch (leaf.name()) {
                        case "dimensions" -> dimensions(leaf);
                        case "name" -> old.name().equals("note") ? renamed(leaf, "label") : leaf;
                        default -> renamed(leaf, RENAMED.getOrDefault(leaf.name(), leaf.name()));
                    });
        }
        old.children().forEach(child -> children.add(element(child)));
        return new Element(
                RENAMED.getOrDefault(old.name(), old.name()), notesOf(old), old.text(), children, old.location());
    }

    /** Each format has its own attributes for the labels of notes. */
    private static Map<String, String> notesOf(Element old) {
        String labels = old.attributes().entrySet().stream()
                .filter(attribute -> NOTES.matcher(attribute.getKey()).matches())
                .map(Map.Entry::getValue)
                .collect(joining(" "));
        return labels.isEmpty() ? Map.of() : Map.of(Element.NOTES, labels);
    }

    private static Element dimensions(Element list) {
        return Element.parent(
                "dimensions",
                Stream.of(list.text().split("[\\s,]+"))
                        .map(name -> Element.leaf("dimension", name, list.location()))
                        .toList(),
                list.location());
    }

    private static Element switches(Element old) {
        List<Element> switches = new ArrayList<>(old.children());
        old.attributes()
                .forEach((name, state) -> switches.add(new Element(
                        name,
                        Map.of("isEnabled", String.valueOf(state.equalsIgnoreCase("Enabled"))),
                        "",
                        List.of(),
                        old.location())));
        return Element.parent("switches", switches, old.location());
    }

    private static List<Element> leaves(Element owner, Predicate<String> wanted) {
        return owner.attributes().entrySet().stream()
                .filter(attribute -> wanted.test(attribute.getKey()))
                .map(attribute -> Element.leaf(attribute.getKey(), attribute.getValue(), owner.location()))
                .toList();
    }

    private static Element renamed(Element leaf, String name) {
        return Element.leaf(name, leaf.text(), leaf.location());
    }
}
