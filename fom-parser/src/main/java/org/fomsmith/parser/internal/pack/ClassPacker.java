package org.fomsmith.parser.internal.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Writes one of a module's class trees. IEEE 1516-2010 lets modules repeat a class only in full or by its bare name, so each
 * module that says anything of a class gets all that any of them says.
 */
final class ClassPacker {
    /** The runtime looks for these words, and undoes such a definition where the running federation has the true one. */
    private static final String ASSUMED = "The FOM only names this class.";

    private final ClassKind kind;
    private final Delivery delivery;
    /** The element of each class in each module, by qualified name. */
    private final Map<String, List<Element>> occurrences = new HashMap<>();

    ClassPacker(ClassKind kind, List<Element> documents, Delivery delivery) {
        this.kind = kind;
        this.delivery = delivery;
        documents.forEach(document -> roots(document).forEach(root -> index(root, kind.rootName())));
    }

    private List<Element> roots(Element document) {
        return document.descendants(kind.sectionElement(), kind.classElement());
    }

    private void index(Element type, String qualifiedName) {
        occurrences.computeIfAbsent(qualifiedName, name -> new ArrayList<>()).add(type);
        type.children(kind.classElement())
                .forEach(child -> index(child, qualifiedName + "." + child.childText("name")));
    }

    /** The section of one module. */
    Element section(Element document) {
        List<Element> roots = roots(document);
        return Element.parent(
                kind.sectionElement(),
                roots.isEmpty() ? List.of() : List.of(pack(roots, kind.rootName(), Set.of())),
                document.location());
    }

    /** The classes that a module defines, or else those that it only names. */
    Set<String> classesIn(Element document, boolean defined) {
        Set<String> names = new HashSet<>();
        roots(document).forEach(root -> collect(root, kind.rootName(), defined, names));
        return names;
    }

    private void collect(Element type, String qualifiedName, boolean defined, Set<String> names) {
        for (Element child : type.children(kind.classElement())) {
            String childName = qualifiedName + "." + child.childText("name");
            if (defines(child) == defined) {
                names.add(childName);
            }
            collect(child, childName, defined, names);
        }
    }

    private boolean defines(Element type) {
        return type.children().stream()
                .anyMatch(child -> !child.name().equals("name") && !child.name().equals(kind.classElement()));
    }

    /** The parts are one module's elements for one class, of which there can be several. */
    private Element pack(List<Element> parts, String qualifiedName, Set<String> inherited) {
        List<Element> all = requireNonNull(occurrences.get(qualifiedName));
        Set<String> visible = new HashSet<>(inherited);
        List<Element> members = new ArrayList<>();
        for (Element member : all.stream()
                .flatMap(each -> each.children(kind.memberWord()).stream())
                .toList()) {
            if (visible.add(member.childText("name"))) {
                members.add(kind == ClassKind.OBJECT ? delivery.complete(member) : member);
            }
        }
        Element first = parts.get(0);
        Element packed = first.withChildren(first.children("name").subList(0, 1));
        // The RTI has its own definition of a root class, so a module repeats one only to add members.
        boolean isRoot = qualifiedName.equals(kind.rootName());
        boolean inFull = isRoot
                ? parts.stream().anyMatch(part -> part.child(kind.memberWord()).isPresent())
                : parts.stream().anyMatch(this::defines)
                        || (all.stream().noneMatch(this::defines)
                                && !first.childText("name").startsWith("HLA"));
        if (inFull) {
            packed = inFull(packed, all, members);
        }
        Map<String, List<Element>> children = new LinkedHashMap<>();
        parts.forEach(part -> part.children(kind.classElement())
                .forEach(child -> children.computeIfAbsent(child.childText("name"), name -> new ArrayList<>())
                        .add(child)));
        List<Element> content = new ArrayList<>(packed.children());
        children.forEach((name, child) -> content.add(pack(child, qualifiedName + "." + name, visible)));
        return packed.withChildren(content);
    }

    private Element inFull(Element named, List<Element> all, List<Element> members) {
        List<Element> content = new ArrayList<>(named.children());
        for (String property : List.of("sharing", "dimensions", "transportation", "order", "semantics")) {
            all.stream()
                    .flatMap(each -> each.children(property).stream())
                    .filter(each -> !each.text().isEmpty() || !each.children().isEmpty())
                    .findFirst()
                    .ifPresent(content::add);
        }
        content.addAll(members);
        if (all.stream().noneMatch(this::defines)) {
            content.add(Element.leaf("semantics", ASSUMED, named.location()));
        }
        // An RTI takes a class that has nothing but a name for scaffolding.
        if (members.isEmpty()
                && Schema.conform(named.withChildren(content)).child("sharing").isEmpty()) {
            content.add(Element.leaf("sharing", "PublishSubscribe", named.location()));
        }
        Element type = named.withChildren(content);
        return kind == ClassKind.INTERACTION ? delivery.complete(type) : type;
    }
}
