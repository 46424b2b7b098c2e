package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.XmlWriter;

/** Writes modules of any format as plain IEEE 1516-2010 XML, which an RTI can load together. */
public final class Packer {
    /** A module's text, and the name of the file that it came from. */
    public record Packed(String name, String xml) {
        /** It tells the runtime which rules a module keeps. Those of release 1.0 have no such line. */
        private static final String VERSION = "<!-- Packing version 2 -->\n";

        /** The name without its ending. It is kept plain, because RTIs get it in a URL. */
        public String plainName() {
            return name.replaceFirst("\\.[^.]*$", "").replaceAll("[^\\w.-]", "_");
        }

        /** The text with its version and a sentence on its origin. These go last, where Portico does not look. */
        public String signed(String header) {
            return xml + VERSION + "<!-- " + header + " -->\n";
        }
    }

    private static final String NAMESPACE = "http://standards.ieee.org/IEEE1516-2010";
    private static final Set<String> REWRITTEN = Set.of(
            "objects", "interactions", "dimensions", "dataTypes", "switches", "transportations", "modelIdentification");

    private final List<ClassPacker> classes;
    private final TypePacker types;
    private final DimensionPacker dimensions;
    private final NotePacker notes;

    private Packer(List<Element> documents) {
        Delivery delivery = new Delivery(documents);
        this.classes = Stream.of(ClassKind.values())
                .map(kind -> new ClassPacker(kind, documents, delivery))
                .toList();
        this.types = new TypePacker(documents);
        this.dimensions = new DimensionPacker(documents);
        this.notes = new NotePacker(documents);
    }

    /** The modules in the order in which to load them, after those of the libraries, which are packed already. */
    public static List<Packed> pack(List<FomModule> libraries, List<FomModule> modules) {
        List<Element> documents = Stream.concat(libraries.stream(), modules.stream())
                .map(FomModule::document)
                .toList();
        boolean hasSwitches = libraries.stream()
                .anyMatch(each -> each.document().child("switches").isPresent());
        Packer packer = new Packer(documents);
        List<Packed> packed = new ArrayList<>();
        for (FomModule module : packer.loadOrder(modules)) {
            Optional<Element> switches =
                    packed.isEmpty() && !hasSwitches ? SwitchTable.of(documents) : Optional.empty();
            packed.add(new Packed(module.name(), packer.write(module.document(), switches)));
        }
        return packed;
    }

    /** A module that defines a class comes before those that only name it, as Portico keeps what it sees first. */
    private List<FomModule> loadOrder(List<FomModule> modules) {
        List<Set<String>> defined =
                modules.stream().map(module -> classesIn(module, true)).toList();
        List<Set<String>> named =
                modules.stream().map(module -> classesIn(module, false)).toList();
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, modules.size()).boxed().toList());
        List<FomModule> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Integer next = waiting.stream()
                    .filter(one -> waiting.stream()
                            .allMatch(other ->
                                    other.equals(one) || Collections.disjoint(named.get(one), defined.get(other))))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            ordered.add(modules.get(next));
        }
        return ordered;
    }

    private Set<String> classesIn(FomModule module, boolean defined) {
        return classes.stream()
                .flatMap(tree -> tree.classesIn(module.document(), defined).stream())
                .collect(Collectors.toSet());
    }

    private String write(Element document, Optional<Element> switches) {
        List<Element> sections = new ArrayList<>(document.children());
        sections.removeIf(section -> REWRITTEN.contains(section.name()));
        document.child("modelIdentification").map(Packer::identification).ifPresent(sections::add);
        classes.forEach(tree -> sections.add(tree.section(document)));
        sections.add(types.section(document));
        sections.add(transportations(document));
        sections.add(dimensions.section(document));
        switches.ifPresent(sections::add);
        Element conforming = Schema.conform(notes.pack(document.withChildren(sections)));
        return XmlWriter.write(
                new Element("objectModel", Map.of("xmlns", NAMESPACE), "", conforming.children(), document.location()));
    }

    /** The 2010 format has no element for a copyright, and the notice must not be lost. */
    private static Element identification(Element section) {
        List<Element> content = new ArrayList<>(section.children());
        content.removeIf(child -> child.name().equals("other"));
        String other = (section.childText("copyright") + "\n" + section.childText("other")).strip();
        content.add(Element.leaf("other", other, section.location()));
        return section.withChildren(content);
    }

    /** The two standard ones are the MIM's. */
    private static Element transportations(Element document) {
        List<Element> own = document.descendants("transportations", "transportation").stream()
                .filter(each -> !each.childText("name").matches("HLA(reliable|bestEffort)"))
                .map(each -> each.child("reliable").isPresent()
                        ? each
                        : each.withChildren(Stream.concat(
                                        each.children().stream(),
                                        Stream.of(Element.leaf("reliable", "Yes", each.location())))
                                .toList()))
                .toList();
        return Element.parent("transportations", own, document.location());
    }
}
