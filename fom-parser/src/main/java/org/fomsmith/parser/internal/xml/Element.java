package org.fomsmith.parser.internal.xml;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Location;

/** An XML element without its namespace. Its text is stripped of surrounding space. */
public record Element(
        String name, Map<String, String> attributes, String text, List<Element> children, Location location) {
    /** The attribute that holds the labels of an element's notes, separated by spaces. */
    public static final String NOTES = "notes";

    public Element {
        attributes = attributes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        children = List.copyOf(children);
    }

    public static Element leaf(String name, String text, Location location) {
        return new Element(name, Map.of(), text, List.of(), location);
    }

    public static Element parent(String name, List<Element> children, Location location) {
        return new Element(name, Map.of(), "", children, location);
    }

    public List<Element> children(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    public Optional<Element> child(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }

    /** The text of a child, which is empty where there is no such child. */
    public String childText(String childName) {
        return child(childName).map(Element::text).orElse("");
    }

    /** All elements that are reached from this one by a path of names. */
    public List<Element> descendants(String... path) {
        List<Element> reached = List.of(this);
        for (String step : path) {
            reached = reached.stream()
                    .flatMap(element -> element.children(step).stream())
                    .toList();
        }
        return reached;
    }

    /** The rows of all tables in a section, such as the data types of a module. */
    public Stream<Element> rows(String section) {
        return children(section).stream()
                .flatMap(each -> each.children.stream())
                .flatMap(table -> table.children.stream());
    }

    public Element withChildren(List<Element> newChildren) {
        return new Element(name, attributes, text, newChildren, location);
    }
}
