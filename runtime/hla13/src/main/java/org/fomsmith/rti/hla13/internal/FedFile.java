package org.fomsmith.rti.hla13.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.fomsmith.rti.hla.internal.api.ModuleXml.children;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.parsers.ParserConfigurationException;
import org.fomsmith.rti.hla.internal.api.ModuleXml;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.RtiException;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/** Makes the one FED file that an RTI of HLA 1.3 takes, from the modules of a FOM. */
final class FedFile {
    private final FedClass objects = new FedClass("ObjectRoot");
    private final FedClass interactions = new FedClass("InteractionRoot");
    private final RoutingSpaces spaces = new RoutingSpaces();

    private FedFile() {}

    /** A single FED file of the user's own is handed over as it is. */
    static HandedModule of(List<HandedModule> modules) {
        if (modules.size() == 1 && !modules.get(0).text().contains("<objectModel")) {
            return modules.get(0);
        }
        FedFile file = new FedFile();
        file.addStandardClasses();
        modules.forEach(file::add);
        return modules.get(0).withText(file.text());
    }

    private void addStandardClasses() {
        try (InputStream in = requireNonNull(FedFile.class.getResourceAsStream("standard-classes.txt"))) {
            List<FedClass> lineage = new ArrayList<>();
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> {
                        List<String> words = List.of(line.strip().split(" "));
                        lineage.subList((line.length() - line.stripLeading().length()) / 2, lineage.size())
                                .clear();
                        FedClass type = !lineage.isEmpty()
                                ? lineage.get(lineage.size() - 1).subclass(words.get(0))
                                : words.get(0).equals("ObjectRoot") ? objects : interactions;
                        words.stream()
                                .skip(1)
                                .forEach(member -> type.addMember(member, FedClass.RELIABLE_AND_UNORDERED));
                        lineage.add(type);
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(HandedModule module) {
        try {
            Element root = ModuleXml.parse(module).getDocumentElement();
            children(root, "objects")
                    .forEach(section -> children(section, "objectClass").forEach(type -> add(type, objects)));
            children(root, "interactions")
                    .forEach(section -> children(section, "interactionClass").forEach(type -> add(type, interactions)));
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new RtiException(
                    "Cannot make a FED file from the FOM module " + module.source() + ": " + e.getMessage(), e);
        }
    }

    /** The management classes of IEEE 1516 have no meaning here. */
    private void add(Element definition, FedClass type) {
        boolean isBelowRoot = definition.getParentNode() instanceof Element parent
                && parent.getParentNode() instanceof Element section
                && !section.getTagName().equals(definition.getTagName());
        if (isBelowRoot
                && nameOf(definition).equalsIgnoreCase("Manager")
                && !(children(definition, "attribute").isEmpty()
                        && children(definition, "parameter").isEmpty())) {
            throw new RtiException("HLA 1.3 keeps the name of the FOM's class " + nameOf(definition)
                    + " for the RTI's own management classes. Rename it, or move it below another class.");
        }
        if (!children(definition, "order").isEmpty()) {
            type.define(deliveryOf(definition));
        }
        children(definition, "attribute").forEach(member -> type.addMember(nameOf(member), deliveryOf(member)));
        children(definition, "parameter").forEach(member -> type.addMember(nameOf(member), ""));
        children(definition, definition.getTagName()).stream()
                .filter(subclass -> !nameOf(subclass).equals("HLAmanager"))
                .forEach(subclass -> add(subclass, type.subclass(nameOf(subclass))));
    }

    private static String nameOf(Element element) {
        return FedNames.of(ModuleXml.nameOf(element).strip());
    }

    /** A transportation of the FOM's own counts as reliable. */
    private String deliveryOf(Element element) {
        Set<String> dimensions = children(element, "dimensions").stream()
                .flatMap(each -> textsOf(each, "dimension").stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return (textsOf(element, "transportation").contains("HLAbestEffort") ? "best_effort" : "reliable")
                + (textsOf(element, "order").contains("TimeStamp") ? " timestamp" : " receive")
                + spaces.spaceOf(dimensions).map(space -> " " + space).orElse("");
    }

    private static List<String> textsOf(Element parent, String name) {
        return children(parent, name).stream()
                .map(child -> child.getTextContent().strip())
                .toList();
    }

    private String text() {
        StringBuilder fed = new StringBuilder("(FED\n  (Federation Fomsmith)\n  (FEDversion v1.3)\n  (spaces\n");
        spaces.write(fed);
        objects.write(fed.append("  )\n  (objects\n"), "    ", true, Set.of());
        interactions.write(fed.append("  )\n  (interactions\n"), "    ", false, Set.of());
        return fed.append("  )\n)\n").toString();
    }
}
