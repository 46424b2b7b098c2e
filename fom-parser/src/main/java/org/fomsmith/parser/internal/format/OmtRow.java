package org.fomsmith.parser.internal.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fomsmith.parser.internal.format.Parentheses.Node;
import org.fomsmith.parser.internal.xml.Element;

/** Builds an element of the 1516-2010 format out of a list of an OMT file. */
final class OmtRow {
    private final String element;
    private final Node from;
    private final List<Element> content = new ArrayList<>();

    OmtRow(String element, String name, Node from) {
        this.element = element;
        this.from = from;
        with("name", name);
    }

    OmtRow with(String child, String text) {
        if (!text.isEmpty()) {
            content.add(Element.leaf(child, text, from.location()));
        }
        return this;
    }

    OmtRow with(List<Element> children) {
        content.addAll(children);
        return this;
    }

    /** The element, with nothing else of the list but its place. */
    Element bare() {
        return Element.parent(element, content, from.location());
    }

    /** The element, with the list's description and notes. */
    Element described() {
        with("semantics", from.value("Description"));
        String notes = from.children().stream()
                .flatMap(child -> child.notes().stream())
                .distinct()
                .map(OmtRow::noteLabel)
                .collect(joining(" "));
        return new Element(
                element, notes.isEmpty() ? Map.of() : Map.of(Element.NOTES, notes), "", content, from.location());
    }

    static String noteLabel(String number) {
        return "Note" + number;
    }
}
