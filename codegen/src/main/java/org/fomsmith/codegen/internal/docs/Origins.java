package org.fomsmith.codegen.internal.docs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.docs.Page.Fact;
import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.codegen.internal.docs.Page.Prose;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.xml.Element;

/** Leads from a declaration back to its module, for what generating has no use for: notes, sharing, transportation. */
final class Origins {
    /** By file. A module is shown without its folder, so that the page is the same on every machine. */
    private final Map<String, Link> modules = new HashMap<>();

    private final Map<Location, Element> elements = new HashMap<>();
    /** By file and label, and by label alone for a module that refers to another's notes. */
    private final Map<List<String>, String> notes = new HashMap<>();

    Origins(List<FomModule> all) {
        Scope names = Scope.ofMembers();
        for (FomModule module : all) {
            Element document = module.document();
            modules.computeIfAbsent(document.location().file(), file -> Links.toModule(names.claim(module.name())));
            index(document);
            for (Element note : document.descendants("notes", "note")) {
                notes.putIfAbsent(
                        List.of(document.location().file(), note.childText("label")), note.childText("semantics"));
                notes.putIfAbsent(List.of(note.childText("label")), note.childText("semantics"));
            }
        }
    }

    /** A root class that a file lacks has the place of its first subclass, so the inner element counts. */
    private void index(Element element) {
        if (element.child("name").isPresent()) {
            elements.put(element.location(), element);
        }
        element.children().forEach(this::index);
    }

    Link moduleOf(Location location) {
        return modules.getOrDefault(location.file(), Links.text(location.file()));
    }

    Fact place(Declaration declaration) {
        Location location = declaration.location();
        Link module = moduleOf(location);
        return new Fact(
                "Defined in",
                List.of(new Link(
                        module.text() + (location.line() == 0 ? "" : ", line " + location.line()), module.anchor())));
    }

    /** How a class or an attribute is shared and sent, as far as its module says. */
    List<Fact> delivery(Declaration declaration) {
        return elementOf(declaration).stream()
                .flatMap(element -> Stream.of(
                        Fact.of("Transportation", element.childText("transportation")),
                        Fact.of("Order", element.childText("order")),
                        Fact.of("Sharing", element.childText("sharing"))))
                .toList();
    }

    Prose prose(Declaration declaration) {
        return new Prose(
                declaration.semantics(),
                elementOf(declaration).map(this::notesOf).orElse(List.of()));
    }

    /** The notes on an element and on its properties, but not on its members. */
    List<String> notesOf(Element element) {
        return Stream.concat(
                        Stream.of(element),
                        element.children().stream()
                                .filter(child -> child.children().isEmpty()))
                .flatMap(each -> Stream.of(
                        each.attributes().getOrDefault(Element.NOTES, "").split("[\\s,]+")))
                .map(label -> notes.getOrDefault(
                        List.of(element.location().file(), label), notes.getOrDefault(List.of(label), "")))
                .filter(note -> !note.isEmpty())
                .distinct()
                .toList();
    }

    private Optional<Element> elementOf(Declaration declaration) {
        return Optional.ofNullable(elements.get(declaration.location()))
                .filter(element -> element.childText("name").equals(declaration.name()));
    }
}
