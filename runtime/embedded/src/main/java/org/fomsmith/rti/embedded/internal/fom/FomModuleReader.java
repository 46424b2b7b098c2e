package org.fomsmith.rti.embedded.internal.fom;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.fomsmith.rti.embedded.internal.fom.FomModule.ClassDeclaration;
import org.fomsmith.rti.embedded.internal.fom.FomModule.DimensionDeclaration;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;

/** Reads the class trees and the dimensions out of an IEEE 1516-2010 module. */
final class FomModuleReader {
    private static final Pattern DEFAULT_RANGE = Pattern.compile("\\[?(\\d{1,18})(?:\\.\\.(\\d{1,18}))?\\)?");

    private final XMLStreamReader xml;
    private final List<ClassDeclaration> classes = new ArrayList<>();
    private final List<DimensionDeclaration> dimensions = new ArrayList<>();
    private Optional<Switches> switches = Optional.empty();

    /** What has been read of a class, a member or a dimension. */
    private static final class Row {
        final Map<String, String> texts = new HashMap<>();
        final Set<String> dimensions = new HashSet<>();
        final Map<String, Delivery> members = new LinkedHashMap<>();
        final List<ClassDeclaration> descendants = new ArrayList<>();

        boolean saysMoreThanName;

        String text(String element) {
            return texts.getOrDefault(element, "");
        }

        Delivery delivery() {
            return new Delivery(
                    text("transportation").equals("HLAbestEffort"),
                    text("order").equals("TimeStamp"),
                    Set.copyOf(dimensions));
        }
    }

    private FomModuleReader(XMLStreamReader xml) {
        this.xml = xml;
    }

    static FomModule read(HandedModule module) {
        URL source = module.source();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // Without a DTD the only entities are escapes, of which newer JDKs allow 100,000.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        try (InputStream in = module.open()) {
            FomModuleReader reader = new FomModuleReader(factory.createXMLStreamReader(in));
            reader.document();
            return new FomModule(
                    source,
                    List.copyOf(reader.classes),
                    List.copyOf(reader.dimensions),
                    reader.switches,
                    module.isOfFirstRelease());
        } catch (IOException | XMLStreamException e) {
            throw new RtiException("Cannot read " + source + " as an IEEE 1516-2010 FOM module: " + e.getMessage(), e);
        }
    }

    private void document() throws XMLStreamException {
        if (!nextChild() || !xml.getLocalName().equals("objectModel")) {
            throw new XMLStreamException("The root element is not <objectModel>", xml.getLocation());
        }
        while (nextChild()) {
            if (xml.getLocalName().equals("switches")) {
                switches = Optional.of(switches());
            } else {
                section();
            }
        }
    }

    private void section() throws XMLStreamException {
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "objectClass", "interactionClass" -> classes.addAll(classTree());
                case "dimension" -> dimensions.add(dimension(row()));
                default -> skip();
            }
        }
    }

    private Switches switches() throws XMLStreamException {
        Set<String> enabled = new HashSet<>();
        ResignAction action = Switches.DEFAULT.automaticResign();
        while (nextChild()) {
            if (String.valueOf(xml.getAttributeValue(null, "isEnabled")).matches("true|1")) {
                enabled.add(xml.getLocalName());
            }
            action = Switches.actionNamed(String.valueOf(xml.getAttributeValue(null, "resignAction")))
                    .orElse(action);
            skip();
        }
        return new Switches(Set.copyOf(enabled), action);
    }

    private List<ClassDeclaration> classTree() throws XMLStreamException {
        Row row = row();
        String name = nameOf(row);
        row.members.remove("HLAprivilegeToDeleteObject");
        List<ClassDeclaration> tree = new ArrayList<>(
                List.of(new ClassDeclaration(name, "", row.members, row.delivery(), !row.saysMoreThanName)));
        for (ClassDeclaration descendant : row.descendants) {
            String parent = descendant.parent().isEmpty() ? name : name + "." + descendant.parent();
            tree.add(new ClassDeclaration(
                    name + "." + descendant.name(),
                    parent,
                    descendant.members(),
                    descendant.delivery(),
                    descendant.isScaffolding()));
        }
        return tree;
    }

    private static DimensionDeclaration dimension(Row row) {
        String bound = row.text("upperBound");
        Optional<Interval> unspecified = Optional.of(
                        DEFAULT_RANGE.matcher(row.text("value").replace(" ", "")))
                .filter(Matcher::matches)
                .map(range -> new Interval(
                        Long.parseLong(range.group(1)),
                        range.group(2) == null ? Long.parseLong(range.group(1)) + 1 : Long.parseLong(range.group(2))));
        return new DimensionDeclaration(
                row.text("name"), bound.matches("\\d{1,18}") ? Long.parseLong(bound) : Long.MAX_VALUE, unspecified);
    }

    private Row row() throws XMLStreamException {
        Row row = new Row();
        while (nextChild()) {
            row.saysMoreThanName |= !xml.getLocalName().matches("name|objectClass|interactionClass");
            switch (xml.getLocalName()) {
                case "name", "transportation", "order", "upperBound", "value" ->
                    row.texts.put(xml.getLocalName(), xml.getElementText().strip());
                case "dimensions" -> {
                    while (nextChild()) {
                        row.dimensions.add(xml.getElementText().strip());
                    }
                }
                case "attribute", "parameter" -> {
                    Row member = row();
                    row.members.put(nameOf(member), member.delivery());
                }
                case "objectClass", "interactionClass" -> row.descendants.addAll(classTree());
                default -> skip();
            }
        }
        return row;
    }

    private String nameOf(Row row) throws XMLStreamException {
        if (!row.texts.containsKey("name")) {
            throw new XMLStreamException("An <" + xml.getLocalName() + "> has no <name>", xml.getLocation());
        }
        return row.text("name");
    }

    /** Moves to the start of the next child, or else to the end of the current element. */
    private boolean nextChild() throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }
}
