package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.module.Notes;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Keeps the references to those notes that say what is required, so that a recording or a library still knows. Other references go, as
 * the schema demands that each resolves within its module.
 */
final class NotePacker {
    private final Map<String, Notes> byFile = new HashMap<>();

    NotePacker(List<Element> documents) {
        documents.forEach(document -> byFile.put(document.location().file(), new Notes(document)));
    }

    /** A member that was copied from another module brings its note along, under a label that is free. */
    Element pack(Element document) {
        Set<String> taken = document.descendants("notes", "note").stream()
                .map(note -> note.childText("label"))
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, String> labels = new HashMap<>();
        new Notes(document).all().forEach((label, text) -> {
            if (label.matches("[A-Za-z_][\\w.-]*")) {
                labels.putIfAbsent(text, label);
            }
        });
        List<Element> notes = new ArrayList<>(document.descendants("notes", "note"));
        Location at = document.location();
        Element referring = withReferences(
                document,
                text -> labels.computeIfAbsent(text, copied -> {
                    int number = taken.size();
                    while (!taken.add("Note" + number)) {
                        number++;
                    }
                    notes.add(Element.parent(
                            "note",
                            List.of(Element.leaf("label", "Note" + number, at), Element.leaf("semantics", text, at)),
                            at));
                    return "Note" + number;
                }));
        List<Element> sections = new ArrayList<>(referring.children());
        sections.removeIf(section -> section.name().equals("notes"));
        sections.add(Element.parent("notes", notes, at));
        return referring.withChildren(sections);
    }

    private Element withReferences(Element element, UnaryOperator<String> labelOfText) {
        Map<String, String> attributes = new LinkedHashMap<>(element.attributes());
        attributes.remove(Element.NOTES);
        if (element.name().equals("attribute") || element.name().equals("parameter")) {
            Optional.ofNullable(byFile.get(element.location().file()))
                    .flatMap(notes -> notes.on(element))
                    .ifPresent(text -> attributes.put(Element.NOTES, labelOfText.apply(text)));
        }
        List<Element> children = element.children().stream()
                .map(child -> withReferences(child, labelOfText))
                .toList();
        return new Element(element.name(), attributes, element.text(), children, element.location());
    }
}
